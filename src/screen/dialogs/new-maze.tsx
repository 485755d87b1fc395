import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import type { ThemeName } from '../../maze/art/themes.js';
import { difficultyOf, LABELS, TOP_LEVEL } from '../../maze/difficulty/labels.js';
import { generateFromSeed } from '../../maze/generate.js';
import { GENERATORS, type GeneratorName } from '../../maze/generators/index.js';
import { fitsSprite } from '../../maze/masks/hidden.js';
import { useSay, useScreen } from '../context.js';
import { blankPage } from '../edit/edits.js';
import { kindNamed, kindOptions, newMaze, themeOptions } from '../mazes/new.js';
import { fromMaze, type Opened } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Dropdown, Slider, titlesOf } from '../parts/fields.js';
import { useDraft } from '../state/drafts.js';
import { Dialog } from './dialog.js';

const MAX_SIDE = 200;
const FIRST = {
  bySize: false,
  level: 2,
  form: 'square',
  theme: undefined as ThemeName | undefined,
  rows: 12,
  cols: 16,
  wanted: 'backtracker' as GeneratorName,
};

export function NewMaze({ usual }: { usual: ThemeName }): JSX.Element {
  const { open, edit } = useScreen();
  const say = useSay();
  const [chosen, choose] = useDraft('new maze', FIRST, 'choice');
  const set = (part: Partial<typeof FIRST>): void => choose({ ...chosen, ...part });
  const { level, form, theme = usual, rows, cols, wanted } = chosen;
  const kind = kindNamed(form);
  // A rule has a size for each level.
  const bySize = chosen.bySize && !kind.rule;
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
        <Button label={t('By difficulty')} on={!bySize} onClick={() => set({ bySize: false })} />
        <Button
          label={t('By size')}
          on={bySize}
          disabled={kind.rule !== undefined}
          onClick={() => set({ bySize: true })}
        />
        {bySize ? (
          <>
            <Slider
              label={form === 'circle' ? t('Rings') : t('Rows')}
              says={`${rows}`}
              value={rows}
              min={2}
              max={MAX_SIDE}
              onChange={(next) => set({ rows: next })}
            />
            {form === 'circle' ? (
              <span />
            ) : (
              <Slider
                label={t('Columns')}
                says={`${cols}`}
                value={cols}
                min={2}
                max={MAX_SIDE}
                onChange={(next) => set({ cols: next })}
              />
            )}
          </>
        ) : (
          <div class="whole">
            <Slider
              label={t('Difficulty')}
              says={say(LABELS[level])}
              value={level}
              max={TOP_LEVEL}
              onChange={(next) => set({ level: next })}
            />
          </div>
        )}
        <Dropdown
          bare
          label={t('Shape')}
          value={form}
          options={kindOptions()}
          onChange={(next) => set({ form: next })}
        />
        {bySize && (
          <Dropdown
            bare
            label={t('Algorithm')}
            value={algorithm}
            options={algorithms}
            onChange={(next) => set({ wanted: next })}
          />
        )}
        {!bySize && (
          <Dropdown
            bare
            label={t('Theme')}
            value={theme}
            options={themeOptions()}
            onChange={(next) => set({ theme: next })}
          />
        )}
        <Button
          icon="page"
          label={t('Blank page')}
          onClick={() => edit(() => blankPage((bySize || form !== 'square') && !kind.rule ? make().maze : undefined))}
        />
        <Button icon="plus" label={t('Make it')} look="primary" onClick={() => open(make)} />
      </div>
    </Dialog>
  );
}
