import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { decimal, locale, t, tn } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import type { Maze } from '../../maze/maze.js';
import type { Tally } from '../../maze/mice/experiment.js';
import { MICE } from '../../maze/mice/index.js';
import { solve } from '../../maze/solvers/index.js';
import { useScreen } from '../context.js';
import { Dialog } from '../dialogs/dialog.js';
import type { Opened } from '../mazes/open.js';
import { download, stemOf } from '../mazes/save.js';
import { NoAnswer } from '../no-answer.js';
import { Button } from '../parts/button.js';
import { Dropdown } from '../parts/fields.js';
import { TextInput } from '../parts/text-input.js';
import { useDraft } from '../state/drafts.js';
import type { ExperimentReport, ExperimentRequest } from './experiment-worker.js';

const RUNS = ['10', '30', '100', '1000'];

/** A bar to the mean, and a whisker from the least to the most, on a scale of powers of ten. */
function Row({ tally, decades }: { tally: Tally; decades: number }): JSX.Element {
  const { mouse, mean, median, min, max, gaveUp } = tally;
  const at = (units: number | null): number => (100 * Math.log10(Math.max(1, units ?? 1))) / decades;
  return (
    <tr>
      <th scope="row">{t(MICE[mouse].title)}</th>
      <td class="plot" style={{ '--decades': decades }}>
        {mean !== null && <i class="mean" style={{ width: `${at(mean)}%` }} />}
        {mean !== null && <i class="spread" style={{ left: `${at(min)}%`, width: `${at(max) - at(min)}%` }} />}
        {gaveUp > 0 && <span>{t('{count} gave up', { count: gaveUp })}</span>}
      </td>
      <td>
        <b>{mean === null ? '–' : decimal(mean, 1)}</b>
      </td>
      <td class="roomy">{median === null ? '–' : decimal(median, median % 1 ? 1 : 0)}</td>
      <td>{min === null ? '–' : min === max ? min : `${min}–${max}`}</td>
    </tr>
  );
}

type Plan = Pick<ExperimentRequest, 'runs' | 'seed'>;

/** A plan and its results so far. They change together, so that no table is shown or saved under another seed. */
interface Progress {
  plan: Plan;
  report: ExperimentReport;
}

const notStarted = (plan: Plan): Progress => ({ plan, report: { tallies: [], done: 0 } });

/** The last experiment that was finished in each maze. */
const finished = new WeakMap<Maze, Progress>();

function seedIn(text = ''): number | undefined {
  return /^\s*\d{1,15}\s*$/.test(text) ? Number(text) : undefined;
}

function timeLeft(seconds: number | undefined): string {
  if (seconds === undefined) return t('Timing the mice…');
  return seconds > 90
    ? t('About {count} minutes left.', { count: Math.round(seconds / 60) })
    : tn(Math.ceil(seconds), 'About {count} second left.', 'About {count} seconds left.');
}

export function Experiment({ opened }: { opened: Opened }): JSX.Element {
  const { maze } = opened;
  const { mayUseFiles, setBusy, warn } = useScreen();
  const hasPath = useMemo(() => solve(maze).path !== null, [maze]);
  const [typedSeed, setTypedSeed] = useDraft<string | undefined>('seed', undefined, 'choice');
  const ownSeed = seedIn(typedSeed);
  const [{ plan, report }, setProgress] = useState(() => {
    const last = finished.get(maze);
    return last && (ownSeed ?? last.plan.seed) === last.plan.seed
      ? last
      : notStarted({ runs: 10, seed: ownSeed ?? freshSeed() });
  });
  const [failure, setFailure] = useState('');
  const isMistyped = Boolean(typedSeed) && ownSeed === undefined;
  const problem = isMistyped ? t('A seed is a whole number, such as 12.') : failure;
  const { runs, seed } = plan;
  const { tallies, done, secondsLeft } = report;
  const setPlan = (next: Plan): void => {
    setFailure('');
    setProgress(notStarted(next));
  };
  // A layout effect, so that the old plan's worker is ended before it can report again.
  useLayoutEffect(() => {
    if (finished.get(maze)?.plan === plan) return;
    const worker = new Worker(new URL('./experiment-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (): void => setFailure(t('The experiment could not start. Reload the page, or tap Run again.'));
    worker.onmessage = ({ data }: MessageEvent<ExperimentReport>): void => {
      if (data.done === 1) finished.set(maze, { plan, report: data });
      setProgress({ plan, report: data });
    };
    const { shape, rows, cols, mask, bridges } = maze.grid;
    // The picture that a maze was traced from cannot be sent.
    const sent = { ...maze, original: undefined, grid: { shape, rows, cols, mask, bridges } };
    worker.postMessage({ maze: sent, ...plan } satisfies ExperimentRequest);
    return () => worker.terminate();
  }, [maze, plan]);
  const typeSeed = (text: string): void => {
    const next = seedIn(text);
    setTypedSeed(text);
    if (next !== undefined && next !== seed) setPlan({ runs, seed: next });
  };
  // Her seed stays. With the field cleared, or never touched, each run draws a new one.
  const runAgain = (): void => {
    if (isMistyped) return;
    if (ownSeed === undefined) setTypedSeed(undefined);
    setPlan({ runs, seed: ownSeed ?? freshSeed() });
  };

  const running = done < 1 && !problem;
  useEffect(() => {
    setBusy(running);
    return () => setBusy(false);
  }, [running, setBusy]);
  const save = (): void =>
    void import('../../maze/mice/tally-csv.js').then(
      ({ talliesToCsv }) =>
        download(
          `mice-${stemOf(opened)}-seed-${seed}.csv`,
          talliesToCsv(tallies, { maze: maze.code ?? opened.name, seed }),
        ),
      () => warn(new NoAnswer()),
    );

  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(1, ...tallies.map(({ max }) => max ?? 1)))));
  const tools = (
    <>
      <Dropdown
        bare
        label={t('Runs for each mouse')}
        value={String(runs)}
        options={RUNS.map((count) => [count, t('{count} runs', { count })])}
        onChange={(count) => setPlan({ runs: Number(count), seed })}
      />
      <Button icon="reset" label={t('Run again')} bare onClick={runAgain} />
      {mayUseFiles && <Button icon="save" label={t('Save CSV')} disabled={done < 1} onClick={save} />}
    </>
  );
  return (
    <Dialog title={t('Experiment')} tools={tools} problem={problem} wide sticky>
      <table class="chart" aria-busy={running}>
        <thead>
          <tr>
            <th scope="col">{t('Time units')}</th>
            <th scope="col" class="axis">
              <span>1</span>
              <span>{(10 ** decades).toLocaleString(locale(), { notation: 'compact' })}</span>
            </th>
            <th scope="col">{t('Mean')}</th>
            <th scope="col" class="roomy">
              {t('Median')}
            </th>
            <th scope="col">{t('Spread')}</th>
          </tr>
        </thead>
        <tbody>
          {tallies.map((tally) => (
            <Row key={tally.mouse} tally={tally} decades={decades} />
          ))}
        </tbody>
      </table>
      <div class="seed">
        {running ? (
          <p class="note">
            <progress value={done} aria-label={t('Running the mice')} /> {timeLeft(secondsLeft)}
          </p>
        ) : (
          <p class={hasPath ? 'note' : 'note ask'}>
            {hasPath
              ? t('Each line of the scale is ten times the last.')
              : t('No passage leads to the cheese, so no mouse can walk there.')}
          </p>
        )}
        <span aria-hidden="true">{t('Seed')}</span>
        <TextInput
          label={t('Seed')}
          digits
          placeholder={String(seed)}
          value={typedSeed ?? String(seed)}
          onChange={typeSeed}
        />
      </div>
    </Dialog>
  );
}
