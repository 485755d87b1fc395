import type { IncomingMessage } from 'node:http';

const KEPT_KEYS = 32;

/** A client that got no answer sends the same `Idempotency-Key` again. The repeat gets the first answer, and does nothing. */
export class RepeatGuard {
  private readonly calls = new Map<string, { request: IncomingMessage; answer: Promise<unknown> }>();

  run(request: IncomingMessage, handle: () => unknown): unknown {
    const header = request.headers['idempotency-key'];
    if (!header) return handle();
    const key = `${request.method} ${request.url} ${header}`;
    const first = this.calls.get(key);
    if (first?.request.complete) {
      request.resume();
      return first.answer;
    }
    // The first request was cut off in its body, so it has done nothing.
    first?.request.destroy();
    const answer = Promise.resolve().then(handle);
    this.calls.set(key, { request, answer });
    answer.catch(() => this.calls.get(key)?.answer === answer && this.calls.delete(key));
    for (const oldest of [...this.calls.keys()].slice(0, -KEPT_KEYS)) this.calls.delete(oldest);
    return answer;
  }
}
