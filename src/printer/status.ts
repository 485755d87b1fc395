import { detailOf } from '../base/errors.js';
import { type Phrase, phrase } from '../base/phrase.js';
import type { DialectName, ProfileName } from './profiles.js';

export type PrinterState = 'ready' | 'paper-low' | 'paper-out' | 'cover-open' | 'offline' | 'error';

export interface PrinterStatus {
  state: PrinterState;
  /** What is the matter, in English and as a phrase. */
  detail: string;
  phrase: Phrase;
  /** A command that fixes the fault. */
  fix?: string;
}

/** What is known or assumed about a printer. */
export interface PrinterFacts {
  uri: string;
  /** The model name that it reports. */
  model: string | null;
  /** It reports its status. */
  answers: boolean;
  confirms: boolean;
  profile: ProfileName;
  /** The profile was `named` by the owner, `recognised` by the model, `guessed` from how it answers, or `assumed`. */
  basis: 'named' | 'recognised' | 'guessed' | 'assumed';
  dialect: DialectName;
  dots: number;
  cutter: boolean;
}

const DETAILS = {
  ready: phrase('The printer is ready.'),
  'paper-low': phrase('The paper is running low.'),
  'paper-out': phrase('The printer is out of paper.'),
  'cover-open': phrase("The printer's cover is open."),
  offline: phrase('The printer says that it is offline.'),
  error: phrase('The printer reports an error, such as a jammed cutter or a hot head.'),
};

export function statusOf(state: PrinterState): PrinterStatus {
  return { state, ...detailOf(DETAILS[state]) };
}

export function canPrint({ state }: Pick<PrinterStatus, 'state'>): boolean {
  return state === 'ready' || state === 'paper-low';
}

/** Whether someone has to put in a roll or shut the cover. */
export function needsPaper({ state }: PrinterStatus): boolean {
  return state === 'paper-out' || state === 'cover-open';
}
