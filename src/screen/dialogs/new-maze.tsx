import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { difficultyOf, LABELS, TOP_LEVEL } from '../../maze/difficulty/labels.js';
import { codeSeed, generate } from '../../maze/generate.js';
import { GENERATORS, type GeneratorName } from '../../maze/generators/index.js';
import { SHAPES, type Shape } from '../../maze/grids/index.js';
import { SILHOUETTES, type Silhouette } from '../../maze/masks/silhouettes.js';
import { freshSeed } from '../../random.js';
import { useSay, useScreen } from '../context.js';
import { blankPage } from '../edit/edits.js';
import { newMaze } from '../mazes/new.js';
import { fromMaze, type Opened } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Choice, Slider, titlesOf } from '../parts/fields.js';
import { Dialog } from './dialog.js';

const MAX_SIDE = 200;
const FORMS = [...titlesOf(SHAPES), ...titlesOf(SILHOUETTES)];

export function NewMaze(): JSX.Element {
  const { open, edit } = useScreen();
  const say = useSay();
  const [bySize, setBySize] = useState(false);
  const [level, setLevel] = useState(2);
  const [form, setForm] = useState<Shape | Silhouette>('square');
  const [rows, setRows] = useState(12);
  const [cols, setCols] = useState(16);
  const [wanted, setAlgorithm] = useState<GeneratorName>('backtracker');
  const algorithms = titlesOf(GENERATORS).filter(([name]) => form === 'square' || !GENERATORS[name].rectangleOnly);
  const algorithm = algorithms.some(([name]) => name === wanted) ? wanted : algorithms[0][0];

  const make = (): Opened => {
    const kind = form in SHAPES ? { shape: form as Shape } : { shape: 'square' as const, mask: form as Silhouette };
    return bySize
      ? fromMaze(generate({ ...kind, rows, cols, algorithm, seed: codeSeed(freshSeed()) }))
      : newMaze({ ...kind, difficulty: difficultyOf(level) });
  };
  return (
    <Dialog title="New maze">
      <div class="menu">
        <Button label="By difficulty" on={!bySize} onClick={() => setBySize(false)} />
        <Button label="By size" on={bySize} onClick={() => setBySize(true)} />
        {bySize ? (
          <>
            <Slider
              label={form === 'circle' ? 'Rings' : 'Rows'}
              says={`${rows}`}
              value={rows}
              min={2}
              max={MAX_SIDE}
              onChange={setRows}
            />
            {form === 'circle' ? (
              <span />
            ) : (
              <Slider label="Columns" says={`${cols}`} value={cols} min={2} max={MAX_SIDE} onChange={setCols} />
            )}
          </>
        ) : (
          <div class="whole">
            <Slider label="Difficulty" says={say(LABELS[level])} value={level} max={TOP_LEVEL} onChange={setLevel} />
          </div>
        )}
        <Choice bare label="Shape" value={form} options={FORMS} onChange={setForm} />
        {bySize && <Choice bare label="Algorithm" value={algorithm} options={algorithms} onChange={setAlgorithm} />}
        {!bySize && <span />}
        <Button
          icon="page"
          label="Blank page"
          onClick={() => edit(() => blankPage(bySize || form !== 'square' ? make().maze : undefined))}
        />
        <Button icon="plus" label="Make it" look="primary" onClick={() => open(make)} />
      </div>
    </Dialog>
  );
}
