import { join } from 'node:path';
import { Album } from './album.js';
import { Journal } from './journal.js';
import type { Log } from './log.js';

/** What is kept of receipts. */
export interface Records {
  journal: Journal;
  album: Album;
}

/** With no folder they are kept in memory only. */
export function openRecords(state: string | undefined, log: Log): Records {
  return {
    journal: new Journal(state && join(state, 'journal.jsonl'), log),
    album: new Album(state && join(state, 'receipts')),
  };
}
