import type { IncomingMessage } from 'node:http';
import { phrase } from '../base/phrase.js';
import { HttpError } from './route.js';

const MB = 1024 * 1024;
/** A body up to this size is always read, so that uploads cannot keep a plain press out. */
const SMALL_BYTES = 16 * 1024;
const MAX_UPLOADS = 4;

let uploads = 0;

export async function readBytes(request: IncomingMessage, mostMb: number): Promise<Buffer> {
  let counted = false;
  const makeRoomFor = (size: number): void => {
    if (size > mostMb * MB)
      throw new HttpError(413, 'too-large', phrase('The request is too large: the limit is {mostMb} MB.', { mostMb }));
    if (counted || size <= SMALL_BYTES) return;
    if (uploads >= MAX_UPLOADS)
      throw new HttpError(
        503,
        'too-many-uploads',
        phrase('{limit} large requests are arriving already. Try again.', { limit: MAX_UPLOADS }),
      );
    uploads++;
    counted = true;
  };
  try {
    makeRoomFor(Number(request.headers['content-length'] ?? 0));
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      makeRoomFor(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    if (counted) uploads--;
  }
}

/** The JSON object in a request's body. No body is an empty object. */
export async function readBody(request: IncomingMessage, mostMb = 1): Promise<Record<string, unknown>> {
  const text = (await readBytes(request, mostMb)).toString();
  try {
    const body: unknown = JSON.parse(text.trim() || '{}');
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Record<string, unknown>;
  } catch {
    // Invalid JSON gets the same message as JSON that is no object.
  }
  throw new HttpError(400, 'bad-request', phrase('The body must be a JSON object, such as {"module":"maze"}.'));
}
