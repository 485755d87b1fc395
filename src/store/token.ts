import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { logFailure } from '../base/ignored-errors.js';
import type { Log } from '../base/log.js';
import { untilPolite } from '../base/rude-words.js';
import { isLoopback } from '../config/phones.js';
import type { Config } from '../config/schema.js';
import { ENDINGS, StateFile } from './state-file.js';

export function tokenFile(state: string): StateFile<string> {
  return new StateFile(state, {
    name: 'token',
    mode: 0o640,
    resettable: true,
    parse: (text) => /^[!-~]+$/.exec(text.trim())?.[0],
    stringify: (token) => `${token}\n`,
  });
}

/** The token in the configuration, or else the one that the daemon made, if this user may read it. */
export function knownToken(config: Config): string | undefined {
  try {
    return config.server.token ?? tokenFile(config.state).read();
  } catch (error) {
    return logFailure('Reading the token')(error);
  }
}

/** A box that is open to the network always has a token. */
export function requiredToken(config: Config, log: Log): string | undefined {
  if (config.server.token || isLoopback(config.server.host)) return config.server.token;
  const file = tokenFile(config.state);
  const known = knownToken(config);
  const token = known ?? untilPolite(() => randomBytes(12).toString('base64url'));
  try {
    if (!known) file.write(token);
    log.info(`The box is open to the network, so printing needs the token in ${file.path}.`);
  } catch (error) {
    log.warn(
      { err: error },
      'The box is open to the network, and its token cannot be saved. Set server.token, or only the button will print.',
    );
  }
  return token;
}

/** Deletes the token that the daemon made, with its copies. */
export function forgetToken(state: string): void {
  const file = tokenFile(state);
  for (const ending of ['', ...Object.values(ENDINGS)]) rmSync(file.path + ending, { force: true });
}
