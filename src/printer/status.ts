import type { DialectName, ProfileName } from './profiles.js';

export type PrinterState = 'ready' | 'paper-low' | 'paper-out' | 'cover-open' | 'offline' | 'error';

export interface PrinterStatus {
  state: PrinterState;
  /** A sentence for the owner. */
  detail: string;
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
