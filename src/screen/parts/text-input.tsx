import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { IS_KIOSK } from '../address.js';
import { Keyboard } from './keyboard.js';

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  most?: number;
  digits?: boolean;
  secret?: boolean;
  /** It may have several lines. */
  long?: boolean;
}

/** On the box's own display, a tap opens a keyboard. */
export function TextInput(props: Props): JSX.Element {
  const { label, value, placeholder, most, digits, secret, long, onChange } = props;
  const [typing, setTyping] = useState(false);
  const shared = {
    'aria-label': label,
    value,
    placeholder,
    autocomplete: 'off',
    inputMode: digits ? 'decimal' : 'text',
    onInput: (event: Event): void => onChange((event.currentTarget as HTMLInputElement).value),
    onClick(event: Event): void {
      if (digits) (event.currentTarget as HTMLInputElement).select();
      setTyping(IS_KIOSK);
    },
  } as const;
  return (
    <>
      {long ? (
        <textarea rows={1} {...shared} />
      ) : (
        <input {...(secret ? { type: 'password' } : { type: 'text' })} {...shared} />
      )}
      {most !== undefined && value.length > most && (
        <p class="ask note">
          {t('This has {length} characters, and there is room for {most}.', { length: value.length, most })}
        </p>
      )}
      {typing && <Keyboard {...props} text={value} onClose={() => setTyping(false)} />}
    </>
  );
}
