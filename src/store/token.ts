import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../base/log.js';
import type { Config } from '../config/schema.js';
import { isLoopback } from '../http/access.js';

function tokenFile({ state }: Config): string {
  return join(state, 'token');
}

/** The token in the configuration, or else the one that the daemon made, if this user may read it. */
export function knownToken(config: Config): string | undefined {
  try {
    return config.server.token ?? (readFileSync(tokenFile(config), 'utf8').trim() || undefined);
  } catch {
    return undefined;
  }
}

/** A box that is open to the network always has a token. */
export function requiredToken(config: Config, log: Log): string | undefined {
  if (config.server.token || isLoopback(config.server.host)) return config.server.token;
  const kept = knownToken(config);
  const token = kept ?? randomBytes(12).toString('base64url');
  try {
    mkdirSync(config.state, { recursive: true });
    if (!kept) writeFileSync(tokenFile(config), `${token}\n`, { mode: 0o640 });
    log.info(`The box is open to the network, so printing needs the token in ${tokenFile(config)}.`);
  } catch {
    log.warn(
      'The box is open to the network, and its token cannot be saved. Set server.token, or only the button will print.',
    );
  }
  return token;
}
