import type { Language } from '../base/i18n.js';
import type { Phrase } from '../base/phrase.js';
import type { MazeFacts, Preset, Receipt } from '../paper/module.js';
import type { PrinterFacts, PrinterStatus } from '../printer/status.js';
import type { Problem } from './problem.js';

// The request and response types of the public routes. The screen and other programs depend on these.

export type ReceiptState = 'waiting' | 'printing' | 'printed' | 'sent' | 'failed' | 'expired';
export type Source = 'button' | 'keyboard' | 'http' | 'schedule' | 'command' | 'box' | 'prize' | 'batch';

export interface ReceiptRecord {
  id: string;
  /** Null until the receipt has been made. */
  module: string | null;
  state: ReceiptState;
  /** Why it failed, in English and as a phrase. A release before 3 stored no phrase. */
  reason?: string;
  phrase?: Phrase;
  /** The time of the press. */
  at: string;
  /** The box's clock could not be trusted then, so `at` may be far behind. */
  undated?: true;
  /** Which boot the press was in, and how many seconds into that boot. */
  boot?: string;
  uptime?: number;
  source: Source;
  bytes?: number;
  width?: number;
  height?: number;
  /** The paper it takes, with the feed. */
  mm?: number;
  /** The times that sending began. */
  attempts?: number;
  label?: string | null;
  code?: string | null;
  seed?: number;
  /** Its place among its module's receipts, from 1. A key, a reprint and a notice have none. */
  number?: number;
  /** What else it adds one to: `MODULE/SERIES`, or `:presses` towards a prize. */
  counters?: string[];
  /** What it adds to any of its `counters`, if that is not one. */
  amounts?: Record<string, number>;
  /** The prizes that this press won: each one's number, and its `every` and its index in the settings. */
  won?: { number: number; every: number; index: number }[];
  /** For a prize, the number at its top. Above a million, the millions are its series. */
  prize?: number;
  /** An earlier try at this prize was cut short, so this one says that it is a copy. */
  copy?: true;
  /** For a reprint of a receipt that failed, that receipt's id. The reprint counts in its place. */
  completes?: string;
  /** Its module was left to chance. */
  picked?: true;
  /** Nothing of it was kept: it has no picture, and cannot be printed again. */
  private?: true;
  /** The options that make its answer key, or true if they are too long to show. */
  answer?: Receipt['answer'] | true;
  /** Its key also needs the options that it was made with, which are kept beside its picture. */
  keyOptions?: true;
  /** For a reprint or an answer key, the id of the receipt that it comes from. */
  from?: string;
  warnings?: string[];
  maze?: MazeFacts;
  facts?: Receipt['facts'];
  /** For a press of one of the further buttons, its GPIO number. */
  pin?: number;
  /** For a scheduled receipt, which schedule and which local time it was for. */
  slot?: string;
}

export interface Totals {
  printed: number;
  sent: number;
  failed: number;
  expired: number;
  refused: number;
  paperMm: number;
}

/** The receipts of one day, module and level that came out. */
export interface Count {
  /** On the owner's clock, as YYYY-MM-DD. It is empty for those that printed while the clock was not set. */
  day: string;
  module: string;
  /** The receipt's label, or an empty string. */
  level: string;
  receipts: number;
  mm: number;
}

export interface PaperStatus {
  /** Since this roll went in. */
  used_mm: number;
  /** Null until a roll's length is known, and on another printer than that roll's. */
  left_mm: number | null;
  roll_mm: number | null;
  low: boolean;
}

/** A press, with a module and its options if it wants any. */
export interface PressRequest {
  module?: string;
  seed?: number;
  draft?: boolean;
  /** With no module named, the id of the receipt whose answer key is wanted. */
  answer?: unknown;
  /** With no module named, the id of the receipt that is to print again. */
  again?: unknown;
  [option: string]: unknown;
}

export interface Refused {
  reason: 'busy' | 'hourly-limit' | 'quiet-hours' | 'no-maze-yet' | 'too-soon';
  message: string;
  phrase: Phrase;
}

export interface ButtonStatus {
  state: 'ready' | 'none' | 'stuck' | 'error';
  detail: string;
  phrase: Phrase;
  backend: string | null;
  pin: number | null;
  /** The pins of the buttons that are stuck down. */
  stuck?: number[];
  /** If there is a dial: its position from 1, or null between two. */
  dial?: number | null;
  /** How often each button has been pressed since the wiring last changed, by its pin. */
  presses?: Record<number, number>;
  /** If a lamp is configured, whether its pin could be opened. */
  hasLamp?: boolean;
  /** What to do about a pull resistor that could not be set. */
  warning?: string;
  /** A command that fixes the fault. */
  fix?: string;
}

export interface ModuleListing {
  id: string;
  title: string;
  weight: number;
  /** The button would print it by default, and the owner has stopped that. */
  stopped: boolean;
  presets: Preset[];
  /** Its receipts are not kept or shown. */
  private: boolean;
  /** The module's own, by language. */
  translations: Record<string, Record<string, string>>;
  /** Its options, as JSON Schema. */
  schema: Record<string, unknown>;
  /** The names of the options that the owner has set. */
  configured: string[];
}

export interface FailingModule {
  /** Null for a file that would not load. */
  module: string | null;
  title: string;
  message: string;
  phrase: Phrase;
}

/** A part of the screen that the owner can hide. */
export type ScreenPart = 'solvers' | 'mice' | 'files';

export interface Status {
  version: string;
  printer: PrinterStatus & PrinterFacts & { mock: boolean };
  button: ButtonStatus;
  presses: { printing: number; waiting: number; perHour: number; left: number | null; quiet: boolean };
  /** `trusted`: it has been set since boot, or has a battery. */
  clock: { now: string; trusted: boolean };
  totals: Totals;
  /** The prizes that have been won and have not come out. */
  prizesOwed: number;
  paper: PaperStatus;
  journal: { saved: boolean };
  failing: FailingModule[];
  /** Goes up when the settings change, and `/api/modules` with them. */
  revision: number;
  screen: {
    idleSeconds: number;
    fileDialogs: boolean;
    words: Record<string, string>;
    hidden: ScreenPart[];
    language: Language;
  };
}

/** The body of every error. `problem` is there for an error in settings or options. */
export interface ErrorBody {
  reason: string;
  message: string;
  problem?: Problem;
  /** The same as data, for a reader who translates it. */
  phrase: Phrase;
}

export interface Events {
  press: { source: Source; pin?: number } & ({ accepted: true; id: string } | ({ accepted: false } & Refused));
  receipt: ReceiptRecord;
  printer: PrinterStatus;
  status: Status;
}
