import type { Phrase } from '../base/phrase.js';
import type { Table } from '../base/tables.js';
import type { Preset } from '../paper/module.js';
import type { Key, WordedProblem } from './problem.js';
import type { ModuleListing, ReceiptRecord, Status } from './public.js';

// The request and response types of the owner's routes.

/** An option that the owner's page can set, as its module's schema describes it. */
export type Field = {
  key: string;
  title: string;
  help?: string;
  advanced?: boolean;
  usual?: unknown;
  /** Fields with the same `oneOf` exclude each other, and share one control with that title. */
  oneOf?: string;
} & (
  | { kind: 'switch' }
  /** With `inMm` it is stored in dots, and shown in millimetres. */
  | { kind: 'number'; min?: number; max?: number; whole: boolean; inMm?: boolean }
  | { kind: 'one' | 'some'; choices: (string | number)[]; titles?: string[] }
  /** `suggestions` are the values that the module's presets give it. With `borrows`, it names an entry of that module's list. */
  | { kind: 'text'; most?: number; suggestions?: string[]; borrows?: string }
  /** `pasted` lines share one large field. */
  | { kind: 'lines'; pasted?: boolean }
  /** A list that is pasted and read by one of `src/lists`. */
  | { kind: 'cards' | 'words' }
  /** The time at which the owner last started something over. */
  | { kind: 'restart' }
  /** Any number of groups. */
  | { kind: 'list'; fields: Field[] }
  /** Two steps of a scale, the lower first. */
  | { kind: 'range'; scale: string[] }
  | { kind: 'group'; fields: Field[] }
);

export interface ModuleForm {
  id: string;
  title: string;
  /** Its weight unless the owner sets one. */
  weight: number;
  fields: Field[];
  presets: Preset[];
  words: string[];
  translations: ModuleListing['translations'];
  private: boolean;
}

export interface FoundPrinter {
  uri: string;
  title: Phrase;
}

/** All that the owner's page shows. */
export interface OwnerPage {
  settings: Table;
  /** The settings as they would be without the page's changes. */
  under: Table;
  /** For each value that is not a default: `file`, `page`, or a variable or a flag by its name. */
  origins: { path: readonly string[]; origin: string; hides: boolean }[];
  modules: ModuleForm[];
  printers: FoundPrinter[];
  profiles: string[];
  /** What `POST /api/owner/undo` would change. If the last change was `undone`, that is a redo. */
  lastChange?: { keys: Key[]; undone: boolean };
  /** Changes that are stored and not in force. */
  leftOut: WordedProblem[];
  /** What has gone wrong with the files that the box keeps. */
  storage: Finding[];
  systemTimeZone: string;
  /** Included because a phone that may open only this page cannot fetch `/api/status`. */
  status: Status;
}

/** What the owner's page follows. A phone that may open only that page gets no events. */
export interface LiveState {
  status: Status;
  /** The latest, newest first. */
  receipts: ReceiptRecord[];
  batch?: BatchProgress;
}

/** How far a list of names, or a run of copies, has got. It is `waiting` for the printer. */
export interface BatchProgress {
  state: 'printing' | 'waiting' | 'stopped' | 'done';
  done: number;
  total: number;
  /** The seed of the list's first receipt, which tells one batch from another. */
  seed?: number;
  /** It is printing the answer keys of the list before. */
  isKeys?: true;
  /** How many answer keys the box can still print for the list. */
  keys?: number;
  /** The box was switched off in the middle of it. */
  brokeOff?: true;
  /** Why it stopped by itself. */
  phrase?: Phrase;
}

export interface Warnings {
  /** As the log would word them. */
  warnings: string[];
  /** The same, as data. */
  problems: WordedProblem[];
}

export interface Preview extends Warnings {
  /** A data: URL. */
  picture: string;
  mm: number;
  /** The next times of each schedule, as YYYY-MM-DD HH:MM:SS on the owner's clock, and whether they are in quiet hours. */
  next: { at: string; quiet: boolean }[][];
}

/** The first receipt of a batch, and about how much paper all of it takes. */
export interface BatchPreview extends Preview {
  totalMm: number;
}

export interface Login {
  token: string;
  /** It ends after this long without a request. */
  idle_seconds: number;
}

/** `says` and `fix` are for a terminal. The owner's page shows `phrase`, and either `advice` or a `command`. */
export type Finding = { topic: string; says: string; phrase: Phrase } & (
  | { level: 'ok' | 'note' }
  | { level: 'fail'; fix: string; advice?: Phrase; command?: string }
);

/** `other` is a network that needs a user name, or has WEP. */
export type Security = 'open' | 'wpa2' | 'wpa3' | 'other';

export interface WifiStatus {
  /** Why Wi-Fi cannot be set up here, if it cannot. */
  absent?: Phrase;
  /** By cable, by Wi-Fi or as a hotspot. */
  isOnNetwork: boolean;
  network: string | null;
  /** That network has no encryption, so the owner's routes are not served on it. */
  isOpen: boolean;
  /** Where phones reach the owner's page, as HOST:PORT. */
  addresses: string[];
  hotspot: { name: string; password: string } | null;
  country: string | null;
  /** The codes that `country` can be set to. */
  countries: string[];
  /** In the response to a scan: the hotspot is about to close for a moment, so that the radio can look. */
  pausing?: boolean;
  /** As the last scan found them, the strongest first. */
  networks: { name: string; strength: number; security: Security }[];
  /** The last attempt to join a network. How it ended is missing while it is under way. */
  last?: { name: string; worked: boolean; says?: string; phrase?: Phrase };
}
