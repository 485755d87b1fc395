import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { msg, t } from '../../base/i18n.js';
import { LABELS } from '../../maze/difficulty/labels.js';
import { drawSilhouette } from '../../maze/drawing/silhouette.js';
import { drawWalls } from '../../maze/drawing/walls.js';
import { generate } from '../../maze/generate.js';
import type { Recipe } from '../../maze/recipe.js';
import { INK } from '../board/stage.js';
import { useScreen } from '../context.js';

const ICON_PIXELS = 192;

type Label = (typeof LABELS)[number];

interface QuickChoice {
  label: string;
  /** It prints those of these levels that the box offers, and is hidden if there are none. */
  levels: [easiest: Label, hardest: Label];
  options: Record<string, unknown>;
  icon: Pick<Recipe, 'rows' | 'seed'> & Partial<Recipe>;
}

const CHOICES: QuickChoice[] = [
  {
    label: msg('Print a crayon maze'),
    levels: ['TRIVIAL', 'TRIVIAL'],
    options: { crayon: true },
    icon: { rows: 3, seed: 2, crayon: true },
  },
  {
    label: msg('Print a picture maze'),
    levels: ['NO SWEAT', 'PRETTY EASY'],
    options: {
      shapes: { square: 0, hex: 0, triangle: 0, circle: 0, weave: 0, centre: 0, letters: 0, collect: 0, jump: 0 },
    },
    icon: { rows: 14, seed: 1, silhouette: 'cat' },
  },
  {
    label: msg('Print a hard maze'),
    levels: ['EXPERT', 'HURT ME'],
    options: {},
    icon: { rows: 13, seed: 1 },
  },
];

function MazeIcon({ icon }: Pick<QuickChoice, 'icon'>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    const maze = generate({ shape: 'square', cols: icon.rows, algorithm: 'backtracker', ...icon });
    const style = { cell: (ICON_PIXELS - 12) / icon.rows, x: 6, y: 6, ink: INK };
    drawSilhouette(context, maze, { ...style, line: 5 });
    drawWalls(context, maze, { ...style, wall: 4 });
  }, []);
  return <canvas ref={canvas} width={ICON_PIXELS} height={ICON_PIXELS} />;
}

/** Three mazes to print, each shown by its picture, for a child who cannot read. */
export function QuickChoices(): JSX.Element {
  const { box, press } = useScreen();
  const presets = box.modules.find(({ id, stopped }) => id === 'maze' && !stopped)?.presets ?? [];
  return (
    <div class="row quick">
      {CHOICES.map(({ label, levels: [easiest, hardest], options, icon }) => {
        const levels = LABELS.slice(LABELS.indexOf(easiest), LABELS.indexOf(hardest) + 1).filter((level) =>
          presets.some(({ title }) => title === level),
        );
        const request = { module: 'maze', options: { ...options, difficulty: [levels[0], levels.at(-1)] } };
        return (
          levels.length > 0 && (
            <button key={label} type="button" aria-label={t(label)} onClick={() => press(request)}>
              <MazeIcon icon={icon} />
            </button>
          )
        );
      })}
    </div>
  );
}
