import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { decimal, t, tn } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import { startOf } from '../../maze/ends.js';
import type { Point } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import { MICE, type MouseName } from '../../maze/mice/index.js';
import type { Run } from '../../maze/mice/run.js';
import { Replay } from '../../maze/mms/recording.js';
import { Board } from '../board/board.js';
import { Zoom } from '../board/zoom.js';
import { useScreen } from '../context.js';
import { useRerender, useSteps } from '../hooks.js';
import type { Opened } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Dropdown, Speed, titlesOf } from '../parts/fields.js';
import { useDraft } from '../state/drafts.js';
import { MAX_MICE, Race, tintOf } from './race.js';

/** With more mice than this, each gets one short line, so that a class sees them all. */
const MOST_IN_FULL = 3;

/** A maze keeps its mice while another view is on show. */
const races = new WeakMap<Maze, Race>();

/** A program's counts stop at its first arrival, as they do in the terminal. */
function standing(run: Run | Replay, isBrief: boolean): string {
  const { state, time } = run;
  if (run instanceof Replay) {
    const { arrival, card } = run.robot;
    const { cells, turns } = arrival ?? { cells: run.robot.cells, turns: run.robot.quarterTurns };
    const done = `${tn(cells, '{count} cell', '{count} cells')}, ${tn(turns, '{count} turn', '{count} turns')}`;
    const running = arrival ? t('{done} to the cheese, and running on', { done }) : done;
    return {
      running,
      fed: t('{done}, score {score}', { done, score: decimal(card.score, 1) }),
      'gave-up': t(run.recording.phrase ?? run.recording.fault ?? done),
    }[state];
  }
  if (isBrief) return { running: String(time), fed: t('cheese in {time}', { time }), 'gave-up': t('gave up') }[state];
  const units = tn(time, '{count} time unit', '{count} time units');
  return {
    running: units,
    fed: t('ate the cheese in {units}', { units }),
    'gave-up': t('gave up after {units}', { units }),
  }[state];
}

/** It opens at its end, where the error is. */
function Log({ lines }: { lines: readonly string[] }): JSX.Element {
  const element = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
    element.current?.scrollTo(0, element.current.scrollHeight);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it.
    <pre ref={element} tabIndex={0} translate={false}>
      {lines.join('\n')}
    </pre>
  );
}

export function Mice({ maze, runs: programs = [] }: Pick<Opened, 'maze' | 'runs'>): JSX.Element {
  const { show } = useScreen();
  const [race] = useState(() => races.get(maze) ?? new Race(maze, freshSeed(), programs));
  races.set(maze, race);
  const isBrief = race.runs.length > MOST_IN_FULL && programs.length === 0;
  const [mouse, setMouse] = useDraft<MouseName>('mouse', 'systematic', 'choice');
  const [speed, setSpeed] = useDraft('speed of the mice', 8, 'choice');
  const rerender = useRerender();
  const list = useRef<HTMLOListElement>(null);

  // The counts are written straight to the page, which is far quicker than rendering a hundred rows a frame.
  const writeCounts = (): void => {
    for (const [i, output] of list.current?.querySelectorAll('.standing').entries() ?? []) {
      const text = race.runs[i] ? standing(race.runs[i], isBrief) : '';
      if (output.firstChild instanceof Text) {
        if (output.firstChild.data !== text) output.firstChild.data = text;
      } else output.append(text);
    }
  };
  useLayoutEffect(writeCounts);
  const advance = (units: number): void => {
    const before = race.runningCount;
    race.advance(units);
    writeCounts();
    if (race.runningCount !== before) rerender();
  };
  const paused = race.isPaused;
  const running = race.isOn && !paused;
  useSteps(running ? speed : 0, advance);
  const change =
    (action: () => void, pause = false): (() => void) =>
    () => {
      action();
      race.isPaused = pause;
      rerender();
    };

  const showMarkings = (index: string): void => {
    race.marked = Number(index);
    race.stage.update();
    rerender();
  };

  const count = race.runs.length;
  useLayoutEffect(() => {
    if (count > 0) list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [count]);
  const none = count === 0;
  const start = (): Point => maze.grid.centre(startOf(maze));
  return (
    <main class="view mice">
      <Board stage={race.stage} focus={start} label={t('The maze, with the mice and the cheese')} />
      <aside class="panel">
        <div class="row">
          <Dropdown bare label={t('Mouse')} value={mouse} options={titlesOf(MICE)} onChange={setMouse} />
          <Button
            label={t('Add mouse')}
            look="primary"
            disabled={race.runs.length >= MAX_MICE}
            onClick={change(() => race.add(mouse), paused && race.isOn)}
          />
        </div>
        {programs.length > 1 ? (
          <Dropdown
            bare
            label={t('Whose markings')}
            value={String(race.marked)}
            options={programs.map(({ name }, i) => [String(i), t('Markings of {i}: {name}', { i: i + 1, name })])}
            onChange={showMarkings}
          />
        ) : (
          !isBrief && <p class="note roomy habit">{t(MICE[mouse].habit)}</p>
        )}
        <div class="row">
          <Button
            icon={running ? 'pause' : 'play'}
            label={running ? t('Pause') : t('Resume')}
            bare
            disabled={!race.isOn}
            onClick={change(() => undefined, running)}
          />
          <Button
            icon="step-back"
            label={t('Step back')}
            bare
            disabled={none}
            onClick={change(() => race.back(), true)}
          />
          <Button icon="step" label={t('Step')} bare disabled={!race.isOn} onClick={change(() => advance(1), true)} />
          <Button
            icon="reset"
            label={t('Run again')}
            bare
            disabled={none}
            onClick={change(() => race.restart(race.builtIn))}
          />
          {programs.length === 0 && (
            <Button
              icon="close"
              label={t('Remove the mice')}
              bare
              disabled={none}
              onClick={change(() => race.restart([]))}
            />
          )}
        </div>
        <div class="row">
          <Speed value={speed} onChange={setSpeed} />
          <Button label={t('Experiment')} onClick={() => show('experiment')} />
        </div>
        <Zoom stages={[race.stage]} focus={start} spare />
        {!race.hasPath && <p class="note ask">{t('No passage leads to the cheese.')}</p>}
        <ol
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so a keyboard must reach it.
          tabIndex={0}
          ref={list}
          class={isBrief ? 'runners brief' : 'runners'}
          aria-label={t('The mice')}
          aria-live={race.isOn ? 'off' : 'polite'}
        >
          {none && <li class="note">{t('Add a mouse, and watch it look for the cheese.')}</li>}
          {race.runs.map((run, i) => (
            <li key={i}>
              <i style={{ background: tintOf(i) }}>{i + 1}</i>
              <b>{run instanceof Replay ? run.recording.name : t(MICE[run.mouse].title)}</b>
              <span class="standing" />
              {run instanceof Replay && run.state === 'gave-up' && run.recording.log?.[0] && (
                <Log lines={run.recording.log} />
              )}
            </li>
          ))}
        </ol>
      </aside>
    </main>
  );
}
