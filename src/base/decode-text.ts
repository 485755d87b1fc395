import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isutf8 from 'isutf8';

/** Its types declare an ES default export for what is a CommonJS function. */
const isUtf8 = isutf8 as unknown as (bytes: Uint8Array) => boolean;

/**
 * Decodes a text file as browsers do, by its byte-order mark. The library needs to be told the encoding of a file that has
 * no mark. docs/architecture.md says why no statistical detector does that.
 */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = ['utf-16be', 'utf-16le'][bytes.subarray(0, 8).indexOf(0) % 2];
  return legacyHookDecode(bytes, utf16 ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'));
}
