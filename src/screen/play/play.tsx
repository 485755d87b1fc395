import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { storyOf } from '../../maze/art/stories.js';
import { cellAt, distanceBetween, hasSquares, type Point } from '../../maze/grids/grid.js';
import type { Maze } from '../../maze/maze.js';
import { hasOwnMoves } from '../../maze/rules/rule.js';
import { Board } from '../board/board.js';
import type { Camera } from '../board/camera.js';
import type { Touch } from '../board/pointers.js';
import { Stage } from '../board/stage.js';
import { directionOf, isUndo } from '../board/steering.js';
import { Zoom } from '../board/zoom.js';
import { useSay } from '../context.js';
import { useKeys, useLatest, useRerender } from '../hooks.js';
import { loadEmoji } from '../mazes/emoji-font.js';
import { Button } from '../parts/button.js';
import { useDraft } from '../state/drafts.js';
import { bestTime, offerTime } from './best-times.js';
import { Celebration, Confetti, clock } from './celebration.js';
import { Game } from './game.js';
import { RuleNote } from './rule-note.js';
import { PlayScene } from './scene.js';

/** In pixels: how near the figure a finger must land to drag it, and the least that is a swipe. */
const GRIP = 30;
const SWIPE = 20;

function begin(
  maze: Maze,
  zoom?: Camera['chosen'],
): { game: Game; stage: Stage; scene: PlayScene; record: number | undefined } {
  const game = new Game(maze);
  const stage = new Stage(maze);
  const scene = new PlayScene(game, stage);
  stage.scene = scene;
  stage.camera.chosen = zoom;
  void loadEmoji([maze]).then(() => stage.setMaze(maze));
  return { game, stage, scene, record: bestTime(maze) };
}

export function Play({ maze }: { maze: Maze }): JSX.Element {
  const [{ game, stage, scene, record }, setRound] = useState(() => begin(maze));
  const say = useSay();
  const [run, setRun] = useDraft('run to junction', false, 'choice');
  const [fog, setFog] = useState(false);
  const zoomInPlay = useRef<Camera['chosen']>(undefined);
  const rerender = useRerender();
  const movesAtTouch = useRef(0);
  const tick = useLatest(rerender);
  useEffect(() => {
    const timer = setInterval(() => tick.current(), 500);
    return () => clearInterval(timer);
  }, [tick]);
  useMemo(() => {
    scene.fog = fog && !game.jumps;
    stage.update();
  }, [fog, game, scene, stage]);

  const act = (action: () => unknown): void => {
    const wonBefore = game.won;
    action();
    if (game.won && !wonBefore) {
      offerTime(maze, game.ms);
      zoomInPlay.current = stage.camera.chosen;
      stage.camera.chosen = 'fit';
      stage.camera.reset(false);
      stage.moved();
    }
    stage.update();
    rerender();
  };
  const steer = (direction: Point): void => act(() => game.steer(direction, run) || scene.bump(direction));
  const approach = (spot: Point): void =>
    act(() => {
      const [x, y] = maze.grid.centre(game.cell);
      if (!game.approach(cellAt(maze.grid, spot)) && game.jumps) scene.bump([spot[0] - x, spot[1] - y]);
    });
  const again = (): void => setRound(begin(maze, game.won ? zoomInPlay.current : stage.camera.chosen));
  const undo = (): void => act(() => game.undo());
  const hint = (): void =>
    act(() => {
      game.showHint();
      scene.follow();
    });
  const here = (): Point => maze.grid.centre(game.cell);

  const touch: Touch = {
    down(spot): boolean {
      movesAtTouch.current = game.moves;
      return distanceBetween(spot, here()) < Math.max(0.8, GRIP / stage.camera.cell);
    },
    drag: (spot) => game.jumps || approach(spot),
    up(spot, [across, down]): void {
      if (game.moves !== movesAtTouch.current) return;
      if (Math.hypot(across, down) < SWIPE) approach(spot);
      else if (stage.camera.showsAll) steer([across, down]);
    },
  };
  useKeys((event) => {
    const direction = directionOf(event);
    const shortcuts: Record<string, () => void> = {
      r: again,
      h: hint,
      f: () => setFog(!fog),
      j: () => setRun(!run),
    };
    const shortcut = !event.ctrlKey && !event.metaKey && shortcuts[event.key.toLowerCase()];
    const action = direction ? (): void => steer(direction) : isUndo(event) ? undo : shortcut;
    if (!action) return;
    event.preventDefault();
    action();
  });

  return (
    <main class={`view play ${game.won && maze.picture ? 'revealed' : ''} ${maze.rule ? 'ruled' : ''}`}>
      <RuleNote game={game} />
      <Board
        stage={stage}
        touch={touch}
        focus={here}
        cell={game.cell}
        label={t('The maze. Move with the arrow keys or W, A, S and D, or tap, or drag.')}
      >
        {game.won && <Confetti />}
      </Board>
      {game.won ? (
        <Celebration game={game} record={record} again={again} />
      ) : (
        <aside class="panel">
          <dl class="counts">
            <div>
              <dt>{t('Moves')}</dt>
              <dd aria-live="polite">{game.moves}</dd>
            </div>
            <div>
              <dt>{t('Time')}</dt>
              <dd>{clock(game.ms)}</dd>
            </div>
            {record !== undefined && (
              <div>
                <dt>{t('Best')}</dt>
                <dd>{clock(record)}</dd>
              </div>
            )}
          </dl>
          {game.fewest < 0 && <p class="note">{t('This maze has no way through.')}</p>}
          <div class="tools">
            <Button icon="undo" label={t('Undo')} onClick={undo} />
            <Button icon="reset" label={t('Reset')} onClick={again} />
            <Button icon="hint" label={t('Hint')} onClick={hint} />
            {!game.jumps && <Button icon="fog" label={t('Fog')} on={fog} onClick={() => setFog(!fog)} />}
          </div>
          {!game.jumps && <Button icon="run" label={t('Run to junction')} on={run} onClick={() => setRun(!run)} />}
          <Zoom stages={[stage]} focus={here} />
          <p class="note roomy">
            {hasOwnMoves(maze)
              ? ''
              : maze.doors.length > 0
                ? storyOf(maze, say).join(' ')
                : t('Take the mouse from S to E.')}{' '}
            {game.jumps
              ? t('Tap where you land, or use the arrow keys.')
              : hasSquares(maze.grid)
                ? t('Drag, tap the way, or use the arrow keys.')
                : t('Drag, tap the way, or use the arrow keys and Q, E, Z and C.')}
          </p>
        </aside>
      )}
    </main>
  );
}
