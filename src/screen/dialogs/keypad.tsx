import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../errors.js';
import { CODE_ALPHABET, groupCode } from '../../maze/code.js';
import { mazeFromCode } from '../../maze/generate.js';
import { useScreen } from '../context.js';
import { fromMaze } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { Dialog } from './dialog.js';

const WHOLE = 'XXXX-XXXX-XXXX';

/** The maze opens as soon as its code is whole. */
export function Keypad(): JSX.Element {
  const { open } = useScreen();
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState('');
  const enter = (text: string): void => {
    const typed = groupCode(text).slice(0, WHOLE.length);
    setCode(typed);
    setProblem('');
    try {
      const opened = typed.length === WHOLE.length ? fromMaze(mazeFromCode(typed)) : undefined;
      if (opened) open(() => opened);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <Dialog title="The code on your receipt" wide>
      <div class="row">
        <input
          class="code"
          aria-label="Maze code"
          placeholder="····-····-····"
          inputMode="none"
          autocomplete="off"
          spellcheck={false}
          value={code}
          onInput={(event) => enter(event.currentTarget.value)}
        />
        <Button icon="back" label="Delete" bare onClick={() => enter(code.slice(0, -1))} />
      </div>
      {problem && (
        <p class="note ask" role="alert">
          {problem}
        </p>
      )}
      <div class="keys">
        {[...CODE_ALPHABET].map((key) => (
          <Button key={key} label={key} onClick={() => enter(code + key)} />
        ))}
      </div>
    </Dialog>
  );
}
