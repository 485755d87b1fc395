/** The units that a number may be typed with, each with its size in the field's own unit. */
export type Units = Readonly<Record<string, number>>;

export const METRES: Units = { m: 1, metre: 1, meter: 1, cm: 0.01, mm: 0.001, ft: 0.3048, foot: 0.3048, feet: 0.3048 };

/**
 * Reads a number as people type it, with a decimal point or comma, and any of `units`. Returns undefined for anything
 * else. That includes "1,500" and "1.500", which are a thousand times larger in one country than in the next.
 */
export function readNumber(text: string, units: Units = {}): number | undefined {
  const [, digits, unit] =
    /^\s*([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(.*?)\.?\s*$/.exec(text.normalize('NFKC').toLowerCase()) ?? [];
  if (digits === undefined || /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return undefined;
  const name = [unit, unit.replace(/s$/, '')].find((each) => Object.hasOwn(units, each));
  return unit && !name
    ? undefined
    : Number((Number(digits.replace(',', '.')) * (name ? units[name] : 1)).toPrecision(12));
}
