import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../base/i18n.js';
import { Button } from '../../parts/button.js';
import { Dropdown } from '../../parts/fields.js';
import { TextInput } from '../../parts/text-input.js';
import { isSame } from '../context.js';
import { readNumber, type Units } from './read-number.js';

export interface Input<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** Holds what was typed, such as "1." or an empty row, for as long as it still means the value. */
export function useTyped<Typed, Value>(
  { value, onChange }: Omit<Input<Value>, 'label'>,
  write: (value: Value) => Typed,
  read: (typed: Typed) => Value,
): [Typed, (typed: Typed) => void] {
  const [held, hold] = useState<{ typed: Typed; value: Value }>();
  const type = (typed: Typed): void => {
    hold({ typed, value: read(typed) });
    onChange(read(typed));
  };
  return [held && isSame(held.value, value) ? held.typed : write(value), type];
}

/** Text that is no number is passed on as it is, so that the box refuses it and nothing is saved in its place. */
interface NumberProps extends Input<number | string | undefined> {
  units?: Units;
  /** What an empty field means. */
  usual?: number;
  min?: number;
  max?: number;
  step?: number;
}

export function NumberInput(props: NumberProps): JSX.Element {
  const { label, value, usual, min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY, step = 1 } = props;
  const [typed, type] = useTyped(
    props,
    (number) => String(number ?? usual ?? ''),
    (text) => (text.trim() ? (readNumber(text, props.units) ?? text) : undefined),
  );
  const number = typeof value === 'number' ? value : (usual ?? 0);
  const nudge = (by: number): void => type(String(Math.min(max, Math.max(min, Number((number + by).toFixed(6))))));
  return (
    <div class="stepper">
      <Button icon="minus" label={t('{label}: less', { label })} bare onClick={() => nudge(-step)} />
      <TextInput label={label} value={typed} placeholder={String(usual ?? '')} digits onChange={type} />
      <Button icon="plus" label={t('{label}: more', { label })} bare onClick={() => nudge(step)} />
    </div>
  );
}

/** A length that is stored in dots, of which a printer has eight to the millimetre. */
export function MillimetreInput({ label, value, usual, min, max, onChange }: NumberProps): JSX.Element {
  const inMm = (dots: number | undefined): number | undefined => dots && dots / 8;
  const [typed, type] = useTyped<NumberProps['value'], NumberProps['value']>(
    { value, onChange },
    (dots) => (typeof dots === 'number' ? dots / 8 : dots),
    (mm) => (typeof mm === 'number' ? Math.round(mm * 8) : mm),
  );
  return (
    <NumberInput
      label={label}
      value={typed}
      usual={inMm(usual)}
      min={inMm(min)}
      max={inMm(max)}
      step={0.25}
      onChange={type}
    />
  );
}

export function Switch({ label, value, onChange }: Input<boolean>): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-label={label}
      aria-checked={value}
      onClick={() => onChange(!value)}
    >
      {value ? t('On') : t('Off')}
    </button>
  );
}

/** A menu whose choices need not be text. A value that is not among them is added. */
export function Select<Value>(props: Input<Value> & { choices: readonly (readonly [Value, string])[] }): JSX.Element {
  const { label, value, onChange } = props;
  const has = props.choices.some(([each]) => String(each) === String(value));
  const choices = has ? props.choices : [...props.choices, [value, String(value)] as const];
  return (
    <Dropdown
      label={label}
      bare
      value={String(value)}
      options={choices.map(([each, title]) => [String(each), title])}
      onChange={(chosen) => onChange(choices.find(([each]) => String(each) === chosen)?.[0] as Value)}
    />
  );
}

/** Its value is like "07:30". */
export function TimeInput({ label, value, onChange }: Input<string>): JSX.Element {
  const [hour, minute] = value.trim().padStart(5, '0').split(':');
  const numbers = (count: number, step: number): [string, string][] =>
    Array.from({ length: count }, (_, i) => String(i * step).padStart(2, '0')).map((each) => [each, each]);
  return (
    <div class="time">
      <Select
        label={t('{label}: hour', { label })}
        value={hour}
        choices={numbers(24, 1)}
        onChange={(next) => onChange(`${next}:${minute}`)}
      />
      :
      <Select
        label={t('{label}: minute', { label })}
        value={minute}
        choices={numbers(12, 5)}
        onChange={(next) => onChange(`${hour}:${next}`)}
      />
    </div>
  );
}

/** A long list in one field, an entry on each line. */
export function PastedLinesInput(props: Input<string[]>): JSX.Element {
  const [text, type] = useTyped(
    props,
    (lines) => lines.map((line) => line.replaceAll('\n', '¶')).join('\n'),
    (typed) => typed.split(/\r?\n/).flatMap((line) => (line.trim() ? line.replaceAll('¶', '\n') : [])),
  );
  return <TextInput label={props.label} value={text} long onChange={type} />;
}

/** A list pasted into an empty row becomes a row for each line. */
export function LinesInput(props: Input<string[]>): JSX.Element {
  const { label } = props;
  const [rows, type] = useTyped(
    props,
    (lines) => lines,
    (typed) => typed.filter((line) => line.trim()),
  );
  const put = (i: number, text: string): void =>
    type(rows.toSpliced(i, 1, ...(rows[i] ? [text] : text.split(/\r?\n/))));
  return (
    <div class="lines">
      {rows.map((row, i) => (
        <div key={i} class="row">
          <TextInput label={`${label} ${i + 1}`} value={row} long onChange={(text) => put(i, text)} />
          <Button
            icon="close"
            label={t('{label}: remove {number}', { label, number: i + 1 })}
            bare
            onClick={() => type(rows.toSpliced(i, 1))}
          />
        </div>
      ))}
      <div class="actions">
        <Button icon="plus" label={t('Add one')} onClick={() => type([...rows, ''])} />
        <Button label={t('Remove all')} onClick={() => type([''])} />
      </div>
    </div>
  );
}
