import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';

interface DropdownProps<Name extends string> {
  label: string;
  value: Name;
  options: readonly (readonly [Name, string])[];
  /** The label is its name, and does not show. */
  bare?: boolean;
  onChange(value: NoInfer<Name>): void;
}

export function Dropdown<Name extends string>({
  label,
  value,
  options,
  bare,
  onChange,
}: DropdownProps<Name>): JSX.Element {
  return (
    <label class="field">
      {!bare && <span>{label}</span>}
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as Name)}>
        {options.map(([name, title]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function capitalised(text: string): string {
  return text.replace(/\p{L}/u, (letter) => letter.toUpperCase());
}

/** The options for one of the engine's tables. */
export function titlesOf<Name extends string>(table: Record<Name, object>): [Name, string][] {
  return (Object.keys(table) as Name[]).map((name) => [
    name,
    capitalised(t((table[name] as { title?: string }).title ?? name)),
  ]);
}

interface SliderProps {
  label: string;
  /** What its value means, in words. */
  says: string;
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

export function Slider({ label, says, value, min = 0, max, onChange }: SliderProps): JSX.Element {
  return (
    <label class="field slider">
      <span>
        {label} <b>{says}</b>
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={says}
        min={min}
        max={max}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 150, 500, 2000, 10_000];

/** `value` is in steps a second. */
export function Speed({ value, onChange }: Pick<SliderProps, 'value' | 'onChange'>): JSX.Element {
  return (
    <Slider
      label={t('Speed')}
      says={`${value}/s`}
      value={SPEEDS.indexOf(value)}
      max={SPEEDS.length - 1}
      onChange={(notch) => onChange(SPEEDS[notch])}
    />
  );
}

/** The slowest speed that takes some steps in about this many seconds. */
export function speedFor(steps: number, seconds: number): number {
  return SPEEDS.find((speed) => speed * seconds >= steps) ?? SPEEDS[SPEEDS.length - 1];
}
