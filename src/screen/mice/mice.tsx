import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../base/plural.js';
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
import { Choice, Speed, titlesOf } from '../parts/fields.js';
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
    const done = `${counted(cells, 'cell')}, ${counted(turns, 'turn')}`;
    const running = arrival ? `${done} to the cheese, and running on` : done;
    return { running, fed: `${done}, score ${card.score}`, 'gave-up': run.recording.fault ?? done }[state];
  }
  if (isBrief) return { running: String(time), fed: `cheese in ${time}`, 'gave-up': 'gave up' }[state];
  const units = counted(time, 'time unit');
  return { running: units, fed: `ate the cheese in ${units}`, 'gave-up': `gave up after ${units}` }[state];
}

export function Mice({ maze, runs: programs = [] }: Pick<Opened, 'maze' | 'runs'>): JSX.Element {
  const { show } = useScreen();
  const [race] = useState(() => races.get(maze) ?? new Race(maze, freshSeed(), programs));
  races.set(maze, race);
  const isBrief = race.runs.length > MOST_IN_FULL && programs.length === 0;
  const [mouse, setMouse] = useState<MouseName>('systematic');
  const [speed, setSpeed] = useState(8);
  const [paused, setPaused] = useState(false);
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
    race.advance(units);
    writeCounts();
    if (!race.isOn) rerender();
  };
  const running = race.isOn && !paused;
  useSteps(running ? speed : 0, advance);
  const change =
    (action: () => void, pause = false): (() => void) =>
    () => {
      action();
      setPaused(pause);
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
      <Board stage={race.stage} focus={start} label="The maze, with the mice and the cheese" />
      <aside class="panel">
        <div class="row">
          <Choice bare label="Mouse" value={mouse} options={titlesOf(MICE)} onChange={setMouse} />
          <Button
            label="Add mouse"
            look="primary"
            disabled={race.runs.length >= MAX_MICE}
            onClick={change(() => race.add(mouse), paused && race.isOn)}
          />
        </div>
        {programs.length > 1 ? (
          <Choice
            bare
            label="Whose markings"
            value={String(race.marked)}
            options={programs.map(({ name }, i) => [String(i), `Markings of ${i + 1}: ${name}`])}
            onChange={showMarkings}
          />
        ) : (
          !isBrief && <p class="note roomy habit">{MICE[mouse].habit}</p>
        )}
        <div class="row">
          <Button
            icon={running ? 'pause' : 'play'}
            label={running ? 'Pause' : 'Resume'}
            bare
            disabled={!race.isOn}
            onClick={() => setPaused(running)}
          />
          {programs.length > 0 && (
            <Button icon="step-back" label="Step back" bare onClick={change(() => race.back(), true)} />
          )}
          <Button icon="step" label="Step" bare disabled={!race.isOn} onClick={change(() => advance(1), true)} />
          <Button
            icon="reset"
            label="Run again"
            bare
            disabled={none}
            onClick={change(() => race.restart(race.builtIn))}
          />
          {programs.length === 0 && (
            <Button
              icon="close"
              label="Remove the mice"
              bare
              disabled={none}
              onClick={change(() => race.restart([]))}
            />
          )}
        </div>
        <div class="row">
          <Speed value={speed} onChange={setSpeed} />
          <Button label="Experiment" onClick={() => show('experiment')} />
        </div>
        <Zoom stages={[race.stage]} focus={start} spare />
        {!race.hasPath && <p class="note ask">No passage leads to the cheese.</p>}
        <ol
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so a keyboard must reach it.
          tabIndex={0}
          ref={list}
          class={isBrief ? 'runners brief' : 'runners'}
          aria-label="The mice"
          aria-live={race.isOn ? 'off' : 'polite'}
        >
          {none && <li class="note">Add a mouse, and watch it look for the cheese.</li>}
          {race.runs.map((run, i) => (
            <li key={i}>
              <i style={{ background: tintOf(i) }}>{i + 1}</i>
              <b>{run instanceof Replay ? run.recording.name : MICE[run.mouse].title}</b>
              <span class="standing" />
            </li>
          ))}
        </ol>
      </aside>
    </main>
  );
}
