export type PrinterState = 'ready' | 'paper-low' | 'paper-out' | 'cover-open' | 'offline' | 'error';

export interface PrinterStatus {
  state: PrinterState;
  /** A sentence for the owner. */
  detail: string;
  /** A command that mends the fault. */
  fix?: string;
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

export function canPrint({ state }: PrinterStatus): boolean {
  return state === 'ready' || state === 'paper-low';
}

/** Asks for the printer's state, the cause of being offline, and the paper sensors. */
export const ASK_STATUS = Uint8Array.of(0x10, 0x04, 1, 0x10, 0x04, 2, 0x10, 0x04, 4);
export const ASK_PAPER = Uint8Array.of(0x1b, 0x76, 0);
/** Answered only once everything before it has been printed. */
export const ASK_CONFIRMATION = Uint8Array.of(0x1d, 0x72, 1);

/** Shaped 0xx1xx10. */
export function isStatusByte(byte: number): boolean {
  return (byte & 0x93) === 0x12;
}

/** The answer to ASK_CONFIRMATION or ASK_PAPER: bits 4 and 7 are clear. */
export function isPaperByte(byte: number): boolean {
  return (byte & 0x90) === 0;
}

export function stateFromStatus([printer, cause, paper]: readonly number[]): PrinterState {
  if (cause & 0x04) return 'cover-open';
  if (cause & 0x20 || paper & 0x60) return 'paper-out';
  if (cause & 0x40) return 'error';
  if (printer & 0x08) return 'offline';
  return paper & 0x0c ? 'paper-low' : 'ready';
}

export function stateFromPaperByte(byte: number): PrinterState {
  return byte & 0x04 ? 'paper-out' : 'ready';
}
