import type { Finding } from '../../api/owner.js';
import type { Status } from '../../api/public.js';
import type { Config } from '../../config/schema.js';

export type { Finding };

export interface Setup {
  config: Config;
  /** The daemon that holds the state folder. The checks must ask it about its devices, and not open them. */
  daemon: { url: string; status: Status; storage: Finding[] } | undefined;
  /** What trying the modules has shown. */
  failures?: string[];
}

export function ok(topic: string, says: string): Finding {
  return { level: 'ok', topic, says };
}

export function note(topic: string, says: string): Finding {
  return { level: 'note', topic, says };
}

export function fail(topic: string, says: string, fix: string): Finding {
  return { level: 'fail', topic, says, fix };
}

export function editCommand(file: string | undefined): string {
  return `${file?.startsWith('/etc/') ? 'sudo ' : ''}nano ${file ?? 'mazebox.toml'}`;
}
