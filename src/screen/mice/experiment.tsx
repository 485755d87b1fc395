import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { compactText } from '../../maze/formats/index.js';
import type { Maze } from '../../maze/maze.js';
import { type Tally, talliesToCsv } from '../../maze/mice/experiment.js';
import { MICE } from '../../maze/mice/index.js';
import { freshSeed } from '../../random.js';
import { useScreen } from '../context.js';
import { Dialog } from '../dialogs/dialog.js';
import { download } from '../mazes/save.js';
import { Button } from '../parts/button.js';
import { Choice } from '../parts/fields.js';
import type { Report, Request } from './experiment-worker.js';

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

export function Experiment({ maze }: { maze: Maze }): JSX.Element {
  const { mayUseFiles } = useScreen();
  const [{ runs, seed }, setPlan] = useState(() => ({ runs: 10, seed: freshSeed() }));
  const [{ tallies, done }, setReport] = useState<Report>({ tallies: [], done: 0 });
  useEffect(() => {
    const worker = new Worker(new URL('./experiment-worker.ts', import.meta.url), { type: 'module' });
    setReport({ tallies: [], done: 0 });
    worker.onmessage = ({ data }): void => setReport(data);
    worker.postMessage({ maze: compactText(maze), runs, seed } satisfies Request);
    return () => worker.terminate();
  }, [maze, runs, seed]);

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
      {mayUseFiles && (
        <Button
          icon="save"
          label="Save CSV"
          disabled={done < 1}
          onClick={() => download('mice.csv', talliesToCsv(tallies))}
        />
      )}
    </>
  );
  return (
    <Dialog title="Experiment" tools={tools} wide>
      <table class="chart" aria-busy={done < 1}>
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
      {done < 1 ? (
        <progress value={done} aria-label="Running the mice" />
      ) : (
        <p class="note">Each line of the scale is ten times the last. Seed {seed}.</p>
      )}
    </Dialog>
  );
}
