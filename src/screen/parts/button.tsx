import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.js';

interface Props {
  label: string;
  icon?: IconName;
  /** Only the icon shows. The label is still its name. */
  bare?: boolean;
  look?: string;
  /** For a button that is on or off. */
  on?: boolean;
  disabled?: boolean;
  /** Its action must not happen twice by accident, so taps on its place are dropped until they pause for a second. */
  once?: boolean;
  onClick(): void;
}

export function Button({ label, icon, bare, look, on, disabled, once, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      title={bare ? label : undefined}
      aria-pressed={on}
      disabled={disabled}
      data-once={once}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}
