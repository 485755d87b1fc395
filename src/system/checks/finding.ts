import type { Finding } from '../../api/owner.js';
import type { Status } from '../../api/public.js';
import { type Phrase, phrase, withTechnical } from '../../base/phrase.js';
import { valueAt } from '../../base/tables.js';
import type { Config } from '../../config/schema.js';

export { fail, note, ok } from '../../store/finding.js';
export type { Finding };

export interface Setup {
  config: Config;
  /** The daemon that holds the state folder. The checks must ask it about its devices, and not open them. */
  daemon: { url: string; status: Status; storage: Finding[] } | undefined;
  /** What trying the modules has shown. */
  failures?: string[];
}

export function editCommand(file: string | undefined): string {
  return `${file?.startsWith('/etc/') ? 'sudo ' : ''}nano ${file ?? 'mazebox.toml'}`;
}

/** How to change a setting. What the owner's page has set wins over the file, so editing the file would do nothing. */
export function changeSetting({ file, layers }: Config, key: string): Phrase {
  return valueAt(layers.page, key.split('.')) === undefined
    ? withTechnical(phrase('Check its settings on this page.'), `${editCommand(file)}    (${key})`)
    : withTechnical(
        phrase('Check its settings on this page.'),
        `change it on the owner's page, where it was set    (${key})`,
      );
}
