import { decodeText } from '../base/decode-text.js';
import { readNames } from '../base/names.js';
import { readInput } from './input.js';

export async function readNamesFile(path: string): Promise<string[]> {
  return readNames(decodeText(await readInput(path)));
}
