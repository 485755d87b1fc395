import { canPrint, type PrinterState } from '../status.js';
import type { Dialect, StateQuestion } from './dialect.js';

// Star's two dialects answer alike: with a block of 7 to 15 bytes (STAR Line Mode Command Specifications, chapter 5).

/** Over the network, a block is followed by a two-byte length and that many bytes. */
function hasTail(block: Uint8Array): boolean {
  return (block[1] & 0x80) !== 0;
}

function isBlock(message: Uint8Array): boolean {
  return message.length >= 7;
}

function stateOf(block: Uint8Array): PrinterState {
  if (block[2] & 0x20) return 'cover-open';
  if (block[5] & 0x08) return 'paper-out';
  if (block[3] & 0x2c || block[4] & 0x0a) return 'error';
  return block[5] & 0x06 ? 'paper-low' : 'ready';
}

/** How many times `17` has been carried out, in five bits. */
function counterOf(block: Uint8Array | undefined): number {
  const byte = block?.[7] ?? 0;
  return ((byte >> 1) & 0x07) | ((byte >> 2) & 0x18);
}

export const STAR_STATUS: StateQuestion = {
  bytes: Uint8Array.of(0x1b, 0x06, 0x01),
  atOnce: true,
  meaning: (messages) => messages.filter(isBlock).map(stateOf).at(-1),
};

/** The answer has the model's name. */
export const ASK_VERSION: Uint8Array = Uint8Array.of(0x1b, 0x23, 0x2a, 0x0a, 0);

export const STAR_ANSWERS: Pick<Dialect, 'messageLength' | 'confirmation' | 'confirmationsIn'> = {
  messageLength(bytes): number {
    const length = ((bytes[0] >> 1) & 0x07) | ((bytes[0] >> 2) & 0x08);
    const isHeader = (bytes[0] & 0x91) === 0x01 && bytes.subarray(2, length).every((byte) => (byte & 0x11) === 0);
    if (!isHeader || length < 7) return 1;
    const [first = 0, second = 0] = bytes.subarray(length);
    // No source at hand gives the length's byte order. The smaller reading never waits for bytes that will not come.
    return hasTail(bytes) ? length + 2 + Math.min(256 * first + second, first + 256 * second) : length;
  },
  /** Automatic status on, and then `17`, which brings a block. */
  confirmation: Uint8Array.of(0x1b, 0x1e, 0x61, 1, 0x17),
  confirmationsIn(message, previous, asked): number {
    if (!isBlock(message) || !previous) return 0;
    // A network card sends a block when a link opens, which must not pass for a confirmation.
    if (hasTail(message) || counterOf(message) > 0 || counterOf(previous) > 0)
      return (counterOf(message) - counterOf(previous)) & 31;
    // Older firmware has no counter. It confirms with an unrequested status block that shows no change.
    return Number(!asked && stateOf(message) === stateOf(previous) && canPrint({ state: stateOf(message) }));
  },
};
