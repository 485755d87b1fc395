import type { PressRequest, Source } from '../api/public.js';
import type { Phrase } from '../base/phrase.js';
import type { Rendered } from '../render/messages.js';
import type { MakeSpec } from '../render/receipt-maker.js';

/** All that makes the answer key of a receipt that the box keeps nothing of. */
export interface KeyRequest {
  request: PressRequest;
  keyOf: NonNullable<MakeSpec['keyOf']>;
}

/** A press: where it came from, and the receipt that it asks for. */
export interface Press extends MakeSpec {
  source: Source;
  /** For a scheduled press: its schedule and time, and whether that schedule's last press is still queued. */
  slot?: { name: string; behind: boolean };
  /** For a press by hand, the name of the burst of presses that it is part of. */
  burst?: string;
  /** For a press of one of the further buttons. */
  pin?: number;
  /** For a reprint or an answer key, the id of the original receipt. */
  from?: string;
  /** For a reprint of a receipt that failed, that receipt's id. */
  completes?: string;
  /** For a prize, its number, and whether an earlier try was cut short. */
  prize?: number;
  copy?: true;
  /** For a private receipt: called once it is out, with what makes its answer key, if it has one. */
  onKey?(key: KeyRequest): void;
  /** For a private receipt: called once it is out, with its module's warnings, which its record must not hold. */
  onWarnings?(warnings: Phrase[]): void;
  /** It comes from the owner's page, so it wins no prize. */
  isOwners?: boolean;
}

export function keyRequestOf(receipt: Rendered, { draft }: Press): KeyRequest | undefined {
  const { module, seed, options, number = 1, today, privateKey: { answer, facts } = {} } = receipt;
  return (
    answer && { request: { module, seed, draft, options: { ...options, ...answer } }, keyOf: { facts, number, today } }
  );
}

interface SourcePolicy {
  /** The hourly limit and quiet hours apply. */
  limited: boolean;
  /** It waits for paper, and for a printer that is missing. */
  waitsForPrinter: boolean;
  /** It joins the queue however long that is. */
  alwaysQueues: boolean;
  /** If the module that it names fails, another prints. */
  fallsBack: boolean;
  /** It is owed: it never expires, and is never sent twice as it is. */
  isOwed?: true;
}

const PERSON: SourcePolicy = { limited: true, waitsForPrinter: true, alwaysQueues: false, fallsBack: false };

export const SOURCE_POLICY: Record<Source, SourcePolicy> = {
  button: PERSON,
  keyboard: PERSON,
  http: PERSON,
  schedule: { limited: true, waitsForPrinter: true, alwaysQueues: true, fallsBack: true },
  command: { limited: false, waitsForPrinter: false, alwaysQueues: true, fallsBack: false },
  prize: { limited: false, waitsForPrinter: true, alwaysQueues: true, fallsBack: false, isOwed: true },
  batch: { limited: false, waitsForPrinter: true, alwaysQueues: true, fallsBack: false },
  box: { limited: false, waitsForPrinter: true, alwaysQueues: true, fallsBack: false },
};
