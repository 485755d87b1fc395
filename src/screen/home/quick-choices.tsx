import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawSilhouette } from '../../maze/drawing/silhouette.js';
import { drawWalls } from '../../maze/drawing/walls.js';
import { generate } from '../../maze/generate.js';
import type { Recipe } from '../../maze/recipe.js';
import { INK } from '../board/stage.js';
import { useScreen } from '../context.js';

const ICON_PIXELS = 192;

interface Choice {
  label: string;
  /** The preset that the box must offer, so that a choice never gives something else than it shows. */
  needs: string;
  options: Record<string, unknown>;
  icon: Pick<Recipe, 'rows' | 'seed'> & Partial<Recipe>;
}

const CHOICES: Choice[] = [
  {
    label: 'Print a crayon maze',
    needs: 'TRIVIAL',
    options: { crayon: true },
    icon: { rows: 3, seed: 2, crayon: true },
  },
  {
    label: 'Print a picture maze',
    needs: 'PRETTY EASY',
    options: {
      difficulty: ['NO SWEAT', 'PRETTY EASY'],
      shapes: { square: 0, hex: 0, triangle: 0, circle: 0, weave: 0, centre: 0 },
    },
    icon: { rows: 14, seed: 1, silhouette: 'cat' },
  },
  {
    label: 'Print a hard maze',
    needs: 'EXPERT',
    options: { difficulty: ['EXPERT', 'HURT ME'] },
    icon: { rows: 13, seed: 1 },
  },
];

function MazeIcon({ icon }: Pick<Choice, 'icon'>): JSX.Element {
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
  const presets = box.modules.find(({ id }) => id === 'maze')?.presets ?? [];
  return (
    <div class="row quick">
      {CHOICES.filter(({ needs }) => presets.some(({ title }) => title === needs)).map(({ label, options, icon }) => (
        <button key={label} type="button" aria-label={label} onClick={() => press({ module: 'maze', options })}>
          <MazeIcon icon={icon} />
        </button>
      ))}
    </div>
  );
}
