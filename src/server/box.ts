import type { EventEmitter } from 'node:events';
import type { Events, PressRequest, ReceiptRecord, Refused, Status } from './api.js';

export type Announcer = EventEmitter<{ [Name in keyof Events]: [Events[Name]] }>;

/** A press that gets no receipt. */
export class Refusal extends Error {
  constructor(
    readonly reason: Refused['reason'],
    message: string,
  ) {
    super(message);
  }
}

/** What the server needs of the appliance. */
export interface Box {
  events: Announcer;
  /** Throws a Refusal, or an InputError for a bad request. */
  press(request: PressRequest): Promise<ReceiptRecord>;
  status(): Status;
  receipts(): ReceiptRecord[];
  receipt(id: string): ReceiptRecord | undefined;
  picture(id: string): Promise<Uint8Array | undefined>;
  /** The maze of a receipt that has no code, as a file. */
  mazeFile(id: string): Promise<Uint8Array | undefined>;
  /** The owner's folder of maze files. */
  mazesFolder(): string | undefined;
}
