import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { freshSeed } from '../../base/random.js';
import { type Tally, talliesToCsv } from '../../maze/mice/experiment.js';
import { MICE } from '../../maze/mice/index.js';
import { solve } from '../../maze/solvers/index.js';
import { useScreen } from '../context.js';
import { Dialog } from '../dialogs/dialog.js';
import type { Opened } from '../mazes/open.js';
import { download, stemOf } from '../mazes/save.js';
import { Button } from '../parts/button.js';
import { Choice } from '../parts/fields.js';
import type { ExperimentReport, ExperimentRequest } from './experiment-worker.js';

const RUNS = ['10', '30', '100', '1000'].map((runs) => [runs, `${runs} runs`] as const);

/** A bar to the mean, and a whisker from the least to the most, on a scale of powers of ten. */
function Row({ tally, decades }: { tally: Tally; decades: number }): JSX.Element {
  const { mouse, mean, median, min, max, gaveUp } = tally;
  const at = (units: number | null): number => (100 * Math.log10(Math.max(1, units ?? 1))) / decades;
  return (
    <tr>
      <th scope="row">{MICE[mouse].title}</th>
      <td class="plot" style={{ '--decades': decades }}>
        {mean !== null && <i class="mean" style={{ width: `${at(mean)}%` }} />}
        {mean !== null && <i class="spread" style={{ left: `${at(min)}%`, width: `${at(max) - at(min)}%` }} />}
        {gaveUp > 0 && <span>{gaveUp} gave up</span>}
      </td>
      <td>
        <b>{mean?.toFixed(1) ?? '–'}</b>
      </td>
      <td class="roomy">{median ?? '–'}</td>
      <td>{min === null ? '–' : min === max ? min : `${min}–${max}`}</td>
    </tr>
  );
}

export function Experiment({ opened }: { opened: Opened }): JSX.Element {
  const { maze } = opened;
  const { mayUseFiles, setBusy } = useScreen();
  const hasPath = useMemo(() => solve(maze).path !== null, [maze]);
  const [{ runs, seed }, setPlan] = useState(() => ({ runs: 10, seed: freshSeed() }));
  const [{ tallies, done }, setReport] = useState<ExperimentReport>({ tallies: [], done: 0 });
  useEffect(() => {
    const worker = new Worker(new URL('./experiment-worker.ts', import.meta.url), { type: 'module' });
    setReport({ tallies: [], done: 0 });
    worker.onmessage = ({ data }): void => setReport(data);
    const { shape, rows, cols, mask, bridges } = maze.grid;
    worker.postMessage({
      maze: { ...maze, grid: { shape, rows, cols, mask, bridges } },
      runs,
      seed,
    } satisfies ExperimentRequest);
    return () => worker.terminate();
  }, [maze, runs, seed]);

  const running = done < 1;
  useEffect(() => {
    setBusy(running);
    return () => setBusy(false);
  }, [running, setBusy]);
  const save = (): void =>
    download(
      `mice-${stemOf(opened)}-seed-${seed}.csv`,
      talliesToCsv(tallies, { maze: maze.code ?? opened.name, seed }),
    );

  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(1, ...tallies.map(({ max }) => max ?? 1)))));
  const tools = (
    <>
      <Choice
        bare
        label="Runs for each mouse"
        value={String(runs)}
        options={RUNS}
        onChange={(count) => setPlan({ runs: Number(count), seed })}
      />
      <Button icon="reset" label="Run again" bare onClick={() => setPlan({ runs, seed: freshSeed() })} />
      {mayUseFiles && <Button icon="save" label="Save CSV" disabled={running} onClick={save} />}
    </>
  );
  return (
    <Dialog title="Experiment" tools={tools} wide>
      <table class="chart" aria-busy={running}>
        <thead>
          <tr>
            <th scope="col">Time units</th>
            <th scope="col" class="axis">
              <span>1</span>
              <span>{(10 ** decades).toLocaleString('en', { notation: 'compact' })}</span>
            </th>
            <th scope="col">Mean</th>
            <th scope="col" class="roomy">
              Median
            </th>
            <th scope="col">Spread</th>
          </tr>
        </thead>
        <tbody>
          {tallies.map((tally) => (
            <Row key={tally.mouse} tally={tally} decades={decades} />
          ))}
        </tbody>
      </table>
      {running ? (
        <progress value={done} aria-label="Running the mice" />
      ) : (
        <p class={hasPath ? 'note' : 'note ask'}>
          {hasPath
            ? 'Each line of the scale is ten times the last.'
            : 'No passage leads to the cheese, so no mouse can walk there.'}{' '}
          Seed {seed}.
        </p>
      )}
    </Dialog>
  );
}
