import type { DialectName, ProfileName } from './profiles.js';

export type PrinterState = 'ready' | 'paper-low' | 'paper-out' | 'cover-open' | 'offline' | 'error';

export interface PrinterStatus {
  state: PrinterState;
  /** A sentence for the owner. */
  detail: string;
  /** A command that mends the fault. */
  fix?: string;
}

/** What a printer is taken to be. */
export interface PrinterFacts {
  uri: string;
  /** What it says that it is. */
  model: string | null;
  /** It tells its state. */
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
  ready: 'The printer is ready.',
  'paper-low': 'The paper is running low.',
  'paper-out': 'The printer is out of paper.',
  'cover-open': "The printer's cover is open.",
  offline: 'The printer says that it is offline.',
  error: 'The printer reports an error, such as a jammed cutter or a hot head.',
};

export function statusOf(state: PrinterState): PrinterStatus {
  return { state, detail: DETAILS[state] };
}

export function canPrint({ state }: Pick<PrinterStatus, 'state'>): boolean {
  return state === 'ready' || state === 'paper-low';
}
