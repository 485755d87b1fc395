import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import { THEMES, type ThemeName } from '../../maze/art/themes.js';
import { difficultyOf, LABELS, TOP_LEVEL } from '../../maze/difficulty/labels.js';
import { generateFromSeed } from '../../maze/generate.js';
import { GENERATORS, type GeneratorName } from '../../maze/generators/index.js';
import { fitsSprite } from '../../maze/masks/hidden.js';
import { useSay, useScreen } from '../context.js';
import { blankPage } from '../edit/edits.js';
import { kindNamed, kindOptions, newMaze } from '../mazes/new.js';
import { fromMaze, type Opened } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Dropdown, Slider, titlesOf } from '../parts/fields.js';
import { Dialog } from './dialog.js';

const MAX_SIDE = 200;

export function NewMaze({ usual }: { usual: ThemeName }): JSX.Element {
  const { open, edit } = useScreen();
  const say = useSay();
  const [bySize, setBySize] = useState(false);
  const [level, setLevel] = useState(2);
  const [form, setForm] = useState('square');
  const [theme, setTheme] = useState(usual);
  const kind = kindNamed(form);
  const [rows, setRows] = useState(12);
  const [cols, setCols] = useState(16);
  const [wanted, setAlgorithm] = useState<GeneratorName>('backtracker');
  const isRectangle = kind.shape === 'square' && !kind.silhouette;
  const algorithms = titlesOf(GENERATORS).filter(([name]) =>
    kind.reveal ? name === 'decoy' : isRectangle || !GENERATORS[name].rectangleOnly,
  );
  const algorithm = algorithms.some(([name]) => name === wanted) ? wanted : algorithms[0][0];

  const sprite = fitsSprite(kind.reveal, rows, cols) || undefined;
  const make = (): Opened =>
    bySize
      ? fromMaze(generateFromSeed({ ...kind, sprite, rows, cols, algorithm, theme }, freshSeed()))
      : newMaze({ ...kind, difficulty: difficultyOf(level), theme });
  return (
    <Dialog title={t('New maze')}>
      <div class="menu">
        <Button label={t('By difficulty')} on={!bySize} onClick={() => setBySize(false)} />
        <Button label={t('By size')} on={bySize} onClick={() => setBySize(true)} />
        {bySize ? (
          <>
            <Slider
              label={form === 'circle' ? t('Rings') : t('Rows')}
              says={`${rows}`}
              value={rows}
              min={2}
              max={MAX_SIDE}
              onChange={setRows}
            />
            {form === 'circle' ? (
              <span />
            ) : (
              <Slider label={t('Columns')} says={`${cols}`} value={cols} min={2} max={MAX_SIDE} onChange={setCols} />
            )}
          </>
        ) : (
          <div class="whole">
            <Slider
              label={t('Difficulty')}
              says={say(LABELS[level])}
              value={level}
              max={TOP_LEVEL}
              onChange={setLevel}
            />
          </div>
        )}
        <Dropdown bare label={t('Shape')} value={form} options={kindOptions()} onChange={setForm} />
        {bySize && (
          <Dropdown bare label={t('Algorithm')} value={algorithm} options={algorithms} onChange={setAlgorithm} />
        )}
        {!bySize && <Dropdown bare label={t('Theme')} value={theme} options={titlesOf(THEMES)} onChange={setTheme} />}
        <Button
          icon="page"
          label={t('Blank page')}
          onClick={() => edit(() => blankPage(bySize || form !== 'square' ? make().maze : undefined))}
        />
        <Button icon="plus" label={t('Make it')} look="primary" onClick={() => open(make)} />
      </div>
    </Dialog>
  );
}
