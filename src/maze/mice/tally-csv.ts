import { toCsv } from '../../base/csv.js';
import type { Tally } from './experiment.js';

export const TALLY_COLUMNS = [
  'mouse',
  'runs',
  'found',
  'mean',
  'median',
  'min',
  'max',
  'deviation',
  'gaveUp',
  'limit',
] as const;

/** `about` gives further columns, which are the same in every row. */
export function talliesToCsv(tallies: readonly Tally[], about: Record<string, string | number> = {}): string {
  const rows = tallies.map((tally) => [...TALLY_COLUMNS.map((column) => tally[column]), ...Object.values(about)]);
  return toCsv([[...TALLY_COLUMNS, ...Object.keys(about)], ...rows]);
}
