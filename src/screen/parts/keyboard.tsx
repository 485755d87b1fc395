import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { msg, t } from '../../base/i18n.js';
import { Button } from './button.js';

/** Three rows each: of ten keys, ten, and eight between Shift and Delete. */
const LAYERS = {
  abc: [msg('qwertyuiop'), msg("asdfghjkl'"), msg('zxcvbnm!')],
  '1 2 3': ['1234567890', '-:/()&@"?;', '+=#%*_€£'],
  àéî: ['áàâäãåæçéè', 'êëíìîïñóòô', 'öõøœúùûü'],
  łšž: ['ąćčďęěğıłń', 'ňőřśšşťůűý', 'źżžßðþ¿¡'],
  '📚': ['📚📖⭐🎈🎉🎂🎃🎄🐭🧀', '🐱🐶🦉🌈🌞🌻🚀👑👍🙂', '🏆🎵🎨🧩🔍🍎🐣⛄'],
};
type Layer = keyof typeof LAYERS;

interface Props {
  label: string;
  text: string;
  digits?: boolean;
  secret?: boolean;
  /** The text may have several lines. */
  long?: boolean;
  most?: number;
  onChange(text: string): void;
  onClose(): void;
}

/** For the box's own display, which has no keyboard. */
export function Keyboard({ label, text, digits, secret, long, most, onChange, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [layer, setLayer] = useState<Layer>(digits ? '1 2 3' : 'abc');
  const [shift, setShift] = useState(!text && !digits);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A field of one line would drop the line breaks of a longer text.
    Object.assign(field.current as HTMLInputElement, { value: text.replaceAll('\n', '↵') }).focus();
    if (digits) field.current?.select();
  }, []);
  const tell = (): void => onChange((field.current as HTMLInputElement).value.replaceAll('↵', '\n'));
  /** Puts a key in place of the selection. With no key and no selection, it deletes. */
  const type = (key: string): void => {
    const input = field.current as HTMLInputElement;
    const start = input.selectionStart ?? 0;
    const end = input.selectionEnd ?? 0;
    const before = key || start < end ? start : new Intl.Segmenter().segment(input.value).containing(start - 1)?.index;
    if (input.value.length - (end - start) + key.length > (most ?? Number.POSITIVE_INFINITY)) return;
    input.setRangeText(key, before ?? 0, end, 'end');
    if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
    setShift(false);
    tell();
  };
  const keys = (row: string): JSX.Element[] =>
    [...row].map((small) => {
      const key = shift && small !== 'ß' ? small.toUpperCase() : small;
      return <Button key={small} label={key} onClick={() => type(key)} />;
    });
  const names = Object.keys(LAYERS) as Layer[];
  const next = names[(names.indexOf(layer) + 1) % names.length];
  const [top, middle, bottom] = LAYERS[layer].map((row) => t(row));
  return (
    <dialog
      ref={dialog}
      class="keyboard"
      aria-label={label}
      onClose={onClose}
      onMouseDown={(event) => event.target !== field.current && event.preventDefault()}
    >
      <div class="row">
        <input
          ref={field}
          {...(secret ? { type: 'password' } : { type: 'text' })}
          aria-label={label}
          placeholder={label}
          inputMode="none"
          autocomplete="off"
          maxLength={most}
          onInput={tell}
          onKeyUp={(event) => event.key === 'Enter' && dialog.current?.close()}
        />
        <Button label={t('Done')} look="primary" onClick={() => dialog.current?.close()} />
      </div>
      <div class="letters">
        {keys(top)}
        {keys(middle)}
        <Button icon="up" label={t('Capitals')} bare on={shift} onClick={() => setShift(!shift)} />
        {keys(bottom)}
        <Button icon="back" label={t('Delete')} bare onClick={() => type('')} />
        <Button label={next} look="two" onClick={() => setLayer(next)} />
        {keys(',')}
        <Button label={t('Space')} look={long ? 'three' : 'four'} onClick={() => type(' ')} />
        {long && <Button icon="enter" label={t('New line')} bare onClick={() => type('↵')} />}
        {keys('.')}
        <Button
          label={t('Clear')}
          look="two"
          onClick={() => {
            field.current?.select();
            type('');
          }}
        />
      </div>
    </dialog>
  );
}
