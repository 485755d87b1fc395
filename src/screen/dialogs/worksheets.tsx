import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { InputError } from '../../base/errors.js';
import { currentLanguage, msg, t, tn } from '../../base/i18n.js';
import { phrase } from '../../base/phrase.js';
import { freshSeed, Random } from '../../base/random.js';
import { themesFor } from '../../maze/art/stories.js';
import type { ThemeName } from '../../maze/art/themes.js';
import { chooseMaze } from '../../maze/difficulty/choose.js';
import { difficultyOf, LABELS, levelOf, parseDifficulty } from '../../maze/difficulty/labels.js';
import { hasEnds } from '../../maze/ends.js';
import { checkLessonMaze, lessonMaze } from '../../maze/lesson/choose.js';
import { lessonPages } from '../../maze/lesson/sheet.js';
import type { Maze } from '../../maze/maze.js';
import { riddleNumbers } from '../../maze/rules/riddles.js';
import { mazeSet, risingTo, roomOnPage, worksheetPages } from '../../maze/worksheets/index.js';
import { LAYOUTS, MAX_TITLE, type Sheets } from '../../maze/worksheets/page.js';
import { useSay } from '../context.js';
import { errorText } from '../error-text.js';
import { PickList } from '../lists/list-parts.js';
import { NamesResult, useNames } from '../lists/names.js';
import { NO_LIST, withText } from '../lists/pasted-list.js';
import { loadEmoji } from '../mazes/emoji-font.js';
import { kindNamed, kindOptions, themeOptions } from '../mazes/new.js';
import { dropPages, printPages, sheetFont } from '../mazes/print-pages.js';
import { Button } from '../parts/button.js';
import { Dropdown } from '../parts/fields.js';
import { TextInput } from '../parts/text-input.js';
import { currentResult, isRunning, type Outcome, runAction, textOf } from '../state/actions.js';
import { useDraft } from '../state/drafts.js';
import { Dialog } from './dialog.js';

const ACTION = 'worksheets';
const COUNTS = [1, 2, 4, 6, 12, 24, 30, 36];
const PAPERS: [Sheets['page'], string][] = [
  ['a4', msg('A4 paper')],
  ['letter', msg('Letter paper')],
];

export function Worksheets({ maze }: { maze: Maze }): JSX.Element {
  const say = useSay();
  const [form, setForm] = useDraft('worksheets', {
    title: '',
    list: NO_LIST,
    kind: 'square',
    theme: 'any' as ThemeName | 'any',
    from: '2',
    to: '2',
    count: '6',
    perPage: '1',
    page: (/-(US|CA)$/.test(navigator.language) ? 'letter' : 'a4') as Sheets['page'],
  });
  const children = useNames(form.list);
  const hasList = form.list.text.trim() !== '';
  const isLesson = form.kind.startsWith('lesson');
  const result = currentResult();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
      dropPages();
    },
    [],
  );
  const set = (part: Partial<typeof form>): void => setForm({ ...form, ...part });
  const levels = (word: string): [string, string][] => LABELS.map((label, i) => [`${i}`, `${word} ${say(label)}`]);

  async function mazesFor(sheets: Sheets, onMiss: (text: string) => void): Promise<Maze[]> {
    const count = sheets.names?.length ?? Number(form.count);
    if (form.kind === 'this') return Array(count).fill(form.theme === 'any' ? maze : { ...maze, theme: form.theme });
    if (isLesson && sheets.hidesLabels) onMiss(t('A lesson does not use the levels.'));
    if (form.kind === 'lesson') return [...mazeSet(count, freshSeed(), lessonMaze)];
    if (form.kind === 'lesson here') {
      for (const warning of checkLessonMaze(maze)) onMiss(t(warning));
      return Array(count).fill(maze);
    }
    const kind = kindNamed(form.kind);
    const range = [difficultyOf(Number(form.from)), difficultyOf(Number(form.to))] as const;
    const riddles = Int32Array.from(riddleNumbers(currentLanguage()));
    new Random(freshSeed()).shuffle(riddles);
    const make = (seed: number, index: number): Maze => {
      const random = new Random(seed);
      const theme = form.theme === 'any' ? random.pick(themesFor(kind.silhouette)) : form.theme;
      const level = children.entries[index]?.level;
      const difficulty = level ? parseDifficulty(level) : risingTo(range, index, count);
      const made = chooseMaze(
        { ...kind, ...roomOnPage(sheets, kind.shape), difficulty, theme, riddle: riddles[index % riddles.length] },
        random,
      ).maze;
      const wanted = LABELS[levelOf(difficulty)];
      if (made.label !== wanted)
        onMiss(
          t('No such maze is {wanted}. The nearest is {label}, and is labelled so.', {
            wanted: say(wanted),
            label: say(String(made.label)),
          }),
        );
      return made;
    };
    const mazes: Maze[] = [];
    for (const each of mazeSet(count, freshSeed(), make)) {
      mazes.push(each);
      await new Promise((resolve) => setTimeout(resolve));
      if (!isOpen.current) return [];
    }
    return mazes;
  }

  async function printSet(): Promise<Outcome> {
    const { page, title } = form;
    let text: string | undefined;
    if (title.length > MAX_TITLE)
      throw new InputError(
        phrase('This has {length} characters, and there is room for {most}.', {
          length: title.length,
          most: MAX_TITLE,
        }),
      );
    const sheets = {
      page,
      title,
      names: hasList ? children.entries.map(({ name }) => name) : undefined,
      hidesLabels: children.entries.some(({ level }) => level),
      perPage: Number(form.perPage) as Sheets['perPage'],
      font: sheetFont,
      translator: { language: currentLanguage(), t: say, tn },
    };
    const mazes = await mazesFor(sheets, (miss) => {
      text = isLesson && text ? `${text} ${miss}` : miss;
    });
    await loadEmoji(mazes);
    if (isOpen.current)
      await printPages((isLesson ? lessonPages : worksheetPages)(mazes, sheets), page, () => isOpen.current);
    return { text };
  }

  return (
    <Dialog title={t('Worksheets')} problem={result?.error ? errorText(result.error) : textOf(result)} wide sticky>
      <div class="menu sheets">
        <div class="name">
          <span aria-hidden="true">{t('Title')}</span>
          <TextInput label={t('Title')} value={form.title} onChange={(title) => set({ title })} />
        </div>
        <TextInput
          label={t('Names')}
          placeholder={t('Paste names, for one each')}
          long
          value={form.list.text}
          onChange={(text) => set({ list: withText(form.list, text) })}
        />
        {hasList && (
          <div class="whole">
            <NamesResult list={form.list} result={children} onChange={(list) => set({ list })} />
          </div>
        )}
        <Dropdown
          bare
          label={t('Shape')}
          value={form.kind}
          options={[
            ...kindOptions().slice(0, 1),
            ['lesson', t('Lesson: two searches')],
            ...kindOptions().slice(1),
            ...(hasEnds(maze)
              ? ([
                  ['this', t('This maze')],
                  ['lesson here', t('Lesson on this maze')],
                ] as const)
              : []),
          ]}
          onChange={(kind) => set({ kind, count: kind === 'this' || kind.startsWith('lesson') ? '1' : form.count })}
        />
        {!isLesson && (
          <>
            <Dropdown
              bare
              label={t('Theme')}
              value={form.theme}
              options={[['any', t('Any theme')], ...themeOptions()]}
              onChange={(theme) => set({ theme })}
            />
            <Dropdown
              bare
              label={t('Easiest')}
              value={form.from}
              options={levels(t('From'))}
              onChange={(from) => set({ from, to: `${Math.max(Number(from), Number(form.to))}` })}
            />
            <Dropdown
              bare
              label={t('Hardest')}
              value={form.to}
              options={levels(t('To'))}
              onChange={(to) => set({ to, from: `${Math.min(Number(to), Number(form.from))}` })}
            />
          </>
        )}
        <Dropdown
          bare
          label={t('How many')}
          value={form.count}
          options={
            hasList
              ? [[form.count, t('One for each name')]]
              : COUNTS.map((count) => [`${count}`, tn(count, '{count} maze', '{count} mazes')])
          }
          onChange={(count) => set({ count })}
        />
        {!isLesson && (
          <Dropdown
            bare
            label={t('On a page')}
            value={form.perPage}
            options={Object.keys(LAYOUTS).map((count) => [count, t('{count} on a page', { count })])}
            onChange={(perPage) => set({ perPage })}
          />
        )}
        <Dropdown
          bare
          label={t('Paper')}
          value={form.page}
          options={PAPERS.map(([size, title]) => [size, t(title)])}
          onChange={(page) => set({ page })}
        />
        <PickList onChange={(list) => set({ list })} />
        <Button
          icon="print"
          label={isRunning(ACTION) ? t('Making them…') : t('Print or save')}
          look="primary whole"
          disabled={hasList && children.entries.length === 0}
          once
          onClick={() => void runAction({ name: ACTION, run: printSet })}
        />
      </div>
    </Dialog>
  );
}
