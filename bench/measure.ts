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

/** The medians of two measures taken in turn, so that both meet the same machine. */
export async function inTurn(
  rounds: number,
  first: () => number | Promise<number>,
  second: () => number | Promise<number>,
): Promise<[number, number]> {
  const firsts: number[] = [];
  const seconds: number[] = [];
  for (let round = 0; round < rounds; round++) {
    firsts.push(await first());
    seconds.push(await second());
  }
  return [median(firsts), median(seconds)];
}

export function figure(value: number): string {
  return value >= 100 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(value >= 10 ? 3 : 2)));
}

export interface Target {
  atLeast?: number;
  atMost?: number;
  /** A figure above `atLeast` that is hoped for. */
  aim?: number;
}

/** One line of the report: a value, whether it meets its target, and what it was worked out from. */
export function report(
  name: string,
  value: number,
  unit: string,
  from = '',
  { atLeast, atMost, aim }: Target = {},
): void {
  const goal = atLeast === undefined ? (atMost === undefined ? '' : `≤ ${atMost}`) : `≥ ${atLeast}`;
  const met = value >= (atLeast ?? value) && value <= (atMost ?? value);
  const hope = aim === undefined ? '' : `; the aim of ${aim} is ${value >= aim ? 'met' : 'MISSED'}`;
  console.log(
    `  ${name.padEnd(50)} ${(figure(value) + unit).padStart(9)}  ${(goal && `${goal} ${met ? 'met' : 'MISSED'}`).padEnd(14)} ${from}${hope}`.trimEnd(),
  );
}

export function ratio(name: string, over: number, under: number, unit: string, target: Target = {}): void {
  report(name, over / under, '×', `${figure(over)} / ${figure(under)} ${unit}`, target);
}
