import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { startOf } from '../../maze/ends.js';
import type { Point } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import { MICE, type MouseName } from '../../maze/mice/index.js';
import type { Run } from '../../maze/mice/run.js';
import { freshSeed } from '../../random.js';
import { counted } from '../../words.js';
import { Board } from '../board/board.js';
import { Zoom } from '../board/zoom.js';
import { useScreen } from '../context.js';
import { useRerender, useSteps } from '../hooks.js';
import { Button } from '../parts/button.js';
import { Choice, Speed, titlesOf } from '../parts/fields.js';
import { MAX_MICE, Race, tintOf } from './race.js';

function standing({ state, time }: Run): string {
  const units = counted(time, 'time unit');
  return { running: units, fed: `ate the cheese in ${units}`, 'gave-up': `gave up after ${units}` }[state];
}

export function Mice({ maze }: { maze: Maze }): JSX.Element {
  const { show } = useScreen();
  const [race] = useState(() => new Race(maze, freshSeed()));
  const [mouse, setMouse] = useState<MouseName>('systematic');
  const [speed, setSpeed] = useState(8);
  const [paused, setPaused] = useState(false);
  const rerender = useRerender();
  const list = useRef<HTMLOListElement>(null);

  // The counts are written straight to the page, which is far quicker than rendering a hundred rows a frame.
  const advance = (units: number): void => {
    race.advance(units);
    for (const [i, output] of list.current?.querySelectorAll('.standing').entries() ?? []) {
      const text = output.firstChild as Text;
      if (race.runs[i] && text.data !== standing(race.runs[i])) text.data = standing(race.runs[i]);
    }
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
        <p class="note roomy habit">{MICE[mouse].habit}</p>
        <div class="row">
          <Button
            icon={running ? 'pause' : 'play'}
            label={running ? 'Pause' : 'Resume'}
            bare
            disabled={!race.isOn}
            onClick={() => setPaused(running)}
          />
          <Button icon="step" label="Step" bare disabled={!race.isOn} onClick={change(() => advance(1), true)} />
          <Button
            icon="reset"
            label="Run again"
            bare
            disabled={none}
            onClick={change(() => race.restart(race.runs.map((run) => run.mouse)))}
          />
          <Button icon="close" label="Remove the mice" bare disabled={none} onClick={change(() => race.restart([]))} />
        </div>
        <div class="row">
          <Speed value={speed} onChange={setSpeed} />
          <Button label="Experiment" onClick={() => show('experiment')} />
        </div>
        <Zoom stages={[race.stage]} focus={start} spare />
        {!race.hasPath && <p class="note ask">No passage leads to the cheese.</p>}
        <ol ref={list} class="runners" aria-label="The mice" aria-live={race.isOn ? 'off' : 'polite'}>
          {none && <li class="note">Add a mouse, and watch it look for the cheese.</li>}
          {race.runs.map((run, i) => (
            <li key={i}>
              <i style={{ background: tintOf(i) }}>{i + 1}</i>
              <b>{MICE[run.mouse].title}</b>
              <span class="standing">{standing(run)}</span>
            </li>
          ))}
        </ol>
      </aside>
    </main>
  );
}
