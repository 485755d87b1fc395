import type { PressRequest, Refused } from '../api/public.js';
import { Bursts } from '../base/bursts.js';
import { InputError } from '../base/errors.js';
import { currentToken } from './address.js';
import { DEADLINE_MS, noAnswer } from './no-answer.js';

const bursts = new Bursts();

/** Every tap counts towards a burst, since one that prints takes several. A busy page handles them late, so their own times count. */
export function watchBursts(): void {
  for (const name of ['pointerdown', 'click', 'keydown', 'input'])
    addEventListener(name, ({ timeStamp }) => bursts.touch(timeStamp), { capture: true });
}

/** Returns the refusal, `token` if the box wants its token, or undefined if the press was accepted. */
export async function sendPress(request: PressRequest): Promise<Refused | 'token' | undefined> {
  const token = currentToken();
  const headers = {
    'Content-Type': 'application/json',
    // A puzzle and its answer key are both wanted, however quickly they are asked for.
    'Mazebox-Burst': `${bursts.current}${request.answer || request.solution ? ' key' : ''}`,
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const response = await fetch('api/press', { method: 'POST', headers, signal, body: JSON.stringify(request) }).catch(
    noAnswer,
  );
  if (response.ok) return undefined;
  if (response.status === 401) return 'token';
  const answer = await response.json();
  if (response.status === 429) return answer;
  throw new InputError(answer.phrase);
}
