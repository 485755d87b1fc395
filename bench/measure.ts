export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of a task, after runs to warm up. `check` sees each answer, off the clock. */
export async function time<Answer>(
  runs: number,
  task: () => Answer | Promise<Answer>,
  check: (answer: Answer) => void,
): Promise<number> {
  const times: number[] = [];
  globalThis.gc?.();
  for (let run = -Math.floor(runs / 3); run < runs; run++) {
    const start = performance.now();
    const answer = await task();
    if (run >= 0) times.push(performance.now() - start);
    check(answer);
  }
  return median(times);
}

export function figure(value: number): string {
  return value >= 100 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(value >= 10 ? 3 : 2)));
}

export interface Target {
  atLeast?: number;
  atMost?: number;
}

/** One line of the report: a value, whether it meets its target, and what it was worked out from. */
export function report(name: string, value: number, unit: string, from = '', { atLeast, atMost }: Target = {}): void {
  const goal = atLeast === undefined ? (atMost === undefined ? '' : `≤ ${atMost}`) : `≥ ${atLeast}`;
  const met = value >= (atLeast ?? value) && value <= (atMost ?? value);
  console.log(
    `  ${name.padEnd(50)} ${(figure(value) + unit).padStart(9)}  ${(goal && `${goal} ${met ? 'met' : 'MISSED'}`).padEnd(14)} ${from}`.trimEnd(),
  );
}

export function ratio(name: string, over: number, under: number, unit: string, target: Target = {}): void {
  report(name, over / under, '×', `${figure(over)} / ${figure(under)} ${unit}`, target);
}
