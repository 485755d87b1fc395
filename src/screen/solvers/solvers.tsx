import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { msg, t } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import { GENERATORS, type GeneratorName } from '../../maze/generators/index.js';
import { lessonMaze } from '../../maze/lesson/choose.js';
import type { Maze } from '../../maze/maze.js';
import { hasOwnMoves } from '../../maze/rules/rule.js';
import { SOLVERS, type SolverName } from '../../maze/solvers/index.js';
import { Zoom } from '../board/zoom.js';
import { useScreen } from '../context.js';
import { prefersStillness, useSteps } from '../hooks.js';
import { fromMaze } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Dropdown, Slider, Speed, speedFor, titlesOf } from '../parts/fields.js';
import { useDraft } from '../state/drafts.js';
import { DistanceReplay } from './distance-replay.js';
import { GeneratorReplay, generatorsFor, recipeLike, whyNoReplay } from './generator-replay.js';
import { Pane } from './pane.js';
import { type Replay, startPoint } from './replay.js';
import { SolverReplay } from './solver-replay.js';

interface Show {
  title: string;
  /** The names of the panes' menus. */
  menus: string[];
  /** What each pane can be given, and what they start with. */
  options(maze: Maze): [string, string][];
  first(maze: Maze): string[];
  replay(maze: Maze, name: string): Replay;
  /** A warning for a replay that shows a different maze from this one. */
  warning?(maze: Maze): string | undefined;
}

const SOLVER: Show = {
  title: msg('Solvers'),
  menus: [msg('First solver'), msg('Second solver')],
  options: (maze) => titlesOf(SOLVERS).filter(([name]) => !hasOwnMoves(maze) || name === 'bfs' || name === 'dfs'),
  first: () => ['dfs', 'bfs'],
  replay: (maze, name) => new SolverReplay(maze, SOLVERS[name as SolverName]),
};

const SHOWS = {
  solver: SOLVER,
  numbered: {
    ...SOLVER,
    title: msg('Order of visiting'),
    replay: (maze, name) => new SolverReplay(maze, SOLVERS[name as SolverName], true),
  },
  generator: {
    title: msg('Generators'),
    menus: [msg('First generator'), msg('Second generator')],
    options: (maze) => generatorsFor(recipeLike(maze)).map((name) => [name, t(GENERATORS[name].title)]),
    first: (maze) => [recipeLike(maze).algorithm, recipeLike(maze).algorithm === 'prim' ? 'backtracker' : 'prim'],
    replay: (maze, name) => new GeneratorReplay({ ...recipeLike(maze), algorithm: name as GeneratorName }),
    warning: whyNoReplay,
  },
  distance: {
    title: msg('Distance map'),
    menus: [],
    options: () => [],
    first: () => [t('Distance map')],
    replay: (maze) => new DistanceReplay(maze),
  },
} satisfies Record<string, Show>;

interface Chosen {
  kind: keyof typeof SHOWS;
  names: string[];
}

const SECONDS = 15;
const LESSON = 'lesson';

export function Solvers({ maze }: { maze: Maze }): JSX.Element {
  const { open } = useScreen();
  const [chosen, setChosen] = useDraft<Chosen>('solvers', { kind: 'solver', names: [] }, 'choice');
  // The other shows know only walls.
  const isSolving = chosen.kind === 'solver' || chosen.kind === 'numbered';
  const kind = hasOwnMoves(maze) && !isSolving ? 'solver' : chosen.kind;
  const show: Show = SHOWS[kind];
  const options = show.options(maze);
  // Another maze may not suit the generator that she chose.
  const names = show.first(maze).map((first, i) => options.find(([name]) => name === chosen.names[i])?.[0] ?? first);
  const warning = show.warning?.(maze);
  const replays = useMemo(() => names.map((name) => show.replay(maze, name)), [maze, show, names.join()]);
  for (const { stage } of replays) stage.partners = replays.map((each) => each.stage);
  const steps = Math.max(...replays.map((replay) => replay.steps));
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(() => speedFor(steps, SECONDS));
  useLayoutEffect(() => {
    setStep(0);
    setPlaying(replays.length > 0 && !prefersStillness());
  }, [replays]);
  useMemo(() => replays.map((replay) => replay.seek(step)), [replays, step]);

  const running = playing && step < steps;
  useSteps(running ? speed : 0, (due) => setStep((old) => Math.min(steps, old + due)));
  const wind = (to: number): void => {
    setPlaying(false);
    setStep(Math.max(0, Math.min(steps, to)));
  };
  const openLesson = (): void => {
    setChosen({ kind: 'numbered', names: [] });
    open(() => fromMaze(lessonMaze(freshSeed())));
  };
  const toggle = (): void => {
    if (step >= steps) setStep(0);
    setPlaying(!running);
  };

  return (
    <main class="view solvers">
      <div class="panes">
        {warning && <p class="note ask other-mazes">{warning}</p>}
        {replays.map((replay, i) => (
          <Pane key={i} replay={replay} label={options.find(([name]) => name === names[i])?.[1] ?? names[i]}>
            {options.length === 0 && (
              <p class="note">{t('Darker is further from the start. White cannot be reached.')}</p>
            )}
            {options.length > 0 && (
              <Dropdown
                bare
                label={t(show.menus[i])}
                value={names[i]}
                options={options}
                onChange={(name) => setChosen({ kind, names: names.with(i, name) })}
              />
            )}
          </Pane>
        ))}
      </div>
      <aside class="panel transport">
        <Dropdown<Chosen['kind'] | typeof LESSON>
          bare
          label={t('Show')}
          value={kind}
          options={[
            ...titlesOf(SHOWS).slice(0, hasOwnMoves(maze) ? 2 : undefined),
            [LESSON, t('A maze where they differ')],
          ]}
          onChange={(next) => (next === LESSON ? openLesson() : setChosen({ kind: next, names: [] }))}
        />
        <div class="row">
          <Button icon="step-back" label={t('Step back')} bare onClick={() => wind(step - 1)} />
          <Button
            icon={running ? 'pause' : 'play'}
            label={running ? t('Pause') : t('Resume')}
            look="primary"
            bare
            onClick={toggle}
          />
          <Button icon="step" label={t('Step')} bare onClick={() => wind(step + 1)} />
        </div>
        <Slider label={t('Scrub')} says={`${step}`} value={step} max={steps} onChange={wind} />
        <Speed value={speed} onChange={setSpeed} />
        <Zoom stages={replays.map(({ stage }) => stage)} focus={() => startPoint(replays[0])} />
        {isSolving && (
          <p class="legend roomy">
            <i class="visited" />
            {t('Visited')} <i class="frontier" />
            {t('Frontier')} <i class="path" />
            {t('Path')}
          </p>
        )}
      </aside>
    </main>
  );
}
