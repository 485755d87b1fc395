import type { Personality } from './personalities.js';

export const FAULTS = ['paper-out', 'cover-open', 'paper-low', 'stall', 'silence', 'cut-link', 'power-off'] as const;
export type Fault = (typeof FAULTS)[number];

/** The kinds of link on which some printers behave differently. */
export type Port = 'usb' | 'network';

/** The operations of a printer's mechanism, which a language's commands call. */
export interface Mechanism {
  readonly personality: Personality;
  readonly faults: ReadonlySet<Fault>;
  port(): Port | undefined;
  printRow(row: Uint8Array): void;
  feed(rows: number): void;
  cut(): void;
  /** A job begins or ends. Where there is no cutter, someone tears the paper off between two. */
  reset(): void;
  answer(...bytes: number[]): void;
  /** The command just read is no part of a receipt. */
  question(): void;
  complain(complaint: string): void;
}

/** A parser coroutine: it yields how many bytes it needs, and is resumed with them. */
export type Reading<Result = void> = Generator<number, Result, Uint8Array>;

/** Reads a printer language as a printer does. It shares nothing with the code that writes it. */
export interface Language {
  /** Reads one command, or one byte of text. */
  command(first: number): Reading;
  /**
   * Called with the last three bytes received, even inside another command. Answers them if they are a real-time
   * question.
   */
  realTime(lastThree: number): void;
  /** Called when a fault comes or goes. */
  faultsChanged?(): void;
  /** Called when a computer connects. */
  connected?(): void;
  /** Prints the text that waits, if any, as it would come out sooner or later. */
  flush(): void;
}

export function hex(...bytes: number[]): string {
  return bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
}

/** Text waits here for a line feed. mazebox never means to print any. */
export class LineBuffer {
  text = '';

  constructor(private readonly mechanism: Mechanism) {}

  /** A control code that is no command is dropped. */
  add(byte: number): void {
    if (byte >= 0x20 && this.text.length < 40) this.text += byte < 0x7f ? String.fromCharCode(byte) : '?';
  }

  print(): void {
    if (this.text) this.mechanism.complain(`${JSON.stringify(this.text)} was printed as text`);
    this.text = '';
  }
}
