import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { CODE_ALPHABET, CODE_LENGTH, groupCode } from '../../maze/code.js';
import { mazeFromCode } from '../../maze/generate.js';
import { useScreen } from '../context.js';
import { errorText } from '../error-text.js';
import { fromMaze } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { useDraft } from '../state/drafts.js';
import { Dialog } from './dialog.js';

function bare(text: string): string {
  return groupCode(text).replaceAll('-', '');
}

/** Selects the character under a tap, so that the next key replaces it. The field's text is centred. */
function selectTapped(input: HTMLInputElement, x: number): void {
  const { fontWeight, fontSize, fontFamily, letterSpacing } = getComputedStyle(input);
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  Object.assign(context, { font: `${fontWeight} ${fontSize} ${fontFamily}`, letterSpacing });
  const { value } = input;
  const { left, width } = input.getBoundingClientRect();
  const edge = (count: number): number =>
    left + (width - context.measureText(value).width) / 2 + context.measureText(value.slice(0, count)).width;
  const distance = (at: number): number => Math.abs((edge(at) + edge(at + 1)) / 2 - x);
  const [nearest] = [...value]
    .flatMap((sign, at) => (sign === '-' ? [] : at))
    .sort((a, b) => distance(a) - distance(b));
  input.focus();
  if (nearest !== undefined && x < edge(value.length)) input.setSelectionRange(nearest, nearest + 1);
  else input.setSelectionRange(value.length, value.length);
}

/** The maze opens as soon as its code is whole. */
export function Keypad(): JSX.Element {
  const { open } = useScreen();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useDraft('code', '', 'choice');
  useLayoutEffect(() => enter(typed, ''), []);
  const [problem, setProblem] = useState('');

  /** Sets the code from what lies before the caret and after it. In a whole code, a key types over what follows. */
  const enter = (before: string, after: string): void => {
    const input = field.current as HTMLInputElement;
    const head = bare(before).slice(0, CODE_LENGTH);
    const tail = bare(after);
    const code = head + tail.slice(Math.max(0, head.length + tail.length - CODE_LENGTH));
    input.value = groupCode(code);
    input.setSelectionRange(groupCode(head).length, groupCode(head).length);
    setProblem('');
    // A whole code has opened its maze, or is wrong.
    setTyped(code.length < CODE_LENGTH ? input.value : undefined);
    try {
      const opened = code.length === CODE_LENGTH ? fromMaze(mazeFromCode(input.value)) : undefined;
      if (opened) open(() => opened);
    } catch (error) {
      setProblem(errorText(error));
    }
  };
  /** Puts text in place of the selection. With no selection, `deletes` takes the character before the caret. */
  const type = (text: string, deletes = false): void => {
    const { value, selectionStart: from, selectionEnd: to } = field.current as HTMLInputElement;
    const before = bare(value.slice(0, from ?? 0));
    enter(deletes && from === to ? before.slice(0, -1) : before + text, value.slice(to ?? 0));
  };

  return (
    <Dialog title={t('The code on your receipt')} problem={problem} wide>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the caret in the field. */}
      <div class="keypad" onMouseDown={(event) => event.preventDefault()}>
        <div class="row">
          <input
            ref={field}
            class="code"
            aria-label={t('Maze code')}
            placeholder="····-····-····"
            inputMode="none"
            autocomplete="off"
            spellcheck={false}
            onInput={() => type('')}
            onClick={({ currentTarget, clientX }) => selectTapped(currentTarget, clientX)}
          />
          <Button icon="back" label={t('Delete')} bare onClick={() => type('', true)} />
          <Button label={t('Clear')} onClick={() => enter('', '')} />
        </div>
        <div class="keys">
          {[...CODE_ALPHABET].map((key) => (
            <Button key={key} label={key} onClick={() => type(key)} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
