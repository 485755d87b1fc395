import { z } from 'zod';
import { jsonFormat, StateFile } from './state-file.js';

/** It holds no names. */
const schema = z.object({ unfinished: z.object({ done: z.int(), total: z.int(), seed: z.int() }).nullable() });

/** How far the batch that is printing has got, so that a power cut in the middle of one is not missed. */
export type BatchFile = StateFile<z.infer<typeof schema>>;

export function batchFile(state: string): BatchFile {
  return new StateFile(state, jsonFormat('batch', 1, schema));
}
