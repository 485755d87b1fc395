import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Field, OwnerPage } from '../../../api/owner.js';
import { t } from '../../../base/i18n.js';
import { localTime } from '../../../base/local-time.js';
import type { Path } from '../../../base/tables.js';
import type { StoredCard } from '../../../lists/card.js';
import { useSay } from '../../context.js';
import { Button } from '../../parts/button.js';
import { TextInput } from '../../parts/text-input.js';
import { type Store, useOwner } from '../context.js';
import { CardsInput } from './cards-input.js';
import { type Input, LinesInput, MillimetreInput, NumberInput, PastedLinesInput, Select, Switch } from './inputs.js';
import { More, Setting } from './setting.js';
import { WordsInput } from './words-input.js';

/** An end of a range is a step's name, however it is spelt, or a number from 0 to 1. */
function stepOf(end: unknown, scale: readonly string[]): number {
  const letters = (text: unknown): string =>
    String(text)
      .toUpperCase()
      .replace(/[\s_-]/g, '');
  const named = scale.findIndex((step) => letters(step) === letters(end));
  return named >= 0 ? named : Math.round(Number(end) * (scale.length - 1)) || 0;
}

function RangeInput({ label, value, scale, onChange }: Input<unknown> & { scale: string[] }): JSX.Element {
  const say = useSay();
  const ends = [value ?? [0, 1]].flat();
  const [from, to] = [ends[0], ends.at(-1)].map((end) => stepOf(end, scale));
  const choices = scale.map((step, i) => [i, say(step)] as const);
  const set = (low: number, high: number): void => onChange([scale[low], scale[high]]);
  return (
    <div class="span">
      {t('from')}{' '}
      <Select
        label={t('{label} from', { label })}
        value={from}
        choices={choices}
        onChange={(low) => set(low, Math.max(low, to))}
      />
      {t('to')}{' '}
      <Select
        label={t('{label} to', { label })}
        value={to}
        choices={choices}
        onChange={(high) => set(Math.min(from, high), high)}
      />
    </div>
  );
}

/** The value of a `restart` field: the time in the box's zone. */
export function startTime({ settings, systemTimeZone }: OwnerPage): string {
  const time = localTime(new Date(), String(settings.timezone ?? systemTimeZone));
  return `${time.replace(' ', 'T')}.${Date.now() % 1000}`;
}

function FieldInput({
  field,
  value,
  onChange,
  name = field.key,
}: Omit<Input<unknown>, 'label'> & { field: Field; name?: string }): JSX.Element | null {
  const { page } = useOwner();
  const { usual } = field;
  const input = { label: t(field.title), onChange };
  const shown = value ?? usual;
  switch (field.kind) {
    case 'switch':
      return <Switch {...input} value={shown === true} />;
    case 'number':
      if (field.inMm) return <MillimetreInput {...field} {...input} usual={usual as number} value={value as number} />;
      return (
        <NumberInput {...field} {...input} step={stepFor(field)} usual={usual as number} value={value as number} />
      );
    case 'one': {
      const choices = field.choices.map((each, i) => [each, t(field.titles?.[i] ?? String(each))] as const);
      return (
        <Select<unknown>
          {...input}
          value={shown}
          choices={usual === undefined ? [[undefined, t('Any')], ...choices] : choices}
        />
      );
    }
    case 'some': {
      const has = (each: unknown): boolean => Array.isArray(shown) && shown.includes(each);
      const flip = (one: unknown): void => onChange(field.choices.filter((each) => has(each) !== (each === one)));
      return (
        <div class="actions">
          {field.choices.map((each) => (
            <Button key={each} label={t(String(each))} on={has(each)} onClick={() => flip(each)} />
          ))}
        </div>
      );
    }
    case 'restart':
      return <Button icon="reset" label={t(field.title)} once onClick={() => onChange(startTime(page))} />;
    case 'text':
      if (field.suggestions)
        return (
          <Select<unknown>
            {...input}
            value={value}
            choices={[[undefined, t('Any')], ...field.suggestions.map((each) => [each, t(each)] as const)]}
          />
        );
      return (
        <TextInput
          {...input}
          long
          most={field.most}
          value={String(value ?? '')}
          placeholder={usual as string}
          onChange={(text) => onChange(text || undefined)}
        />
      );
    case 'lines':
      return field.pasted ? (
        <PastedLinesInput {...input} value={(shown ?? []) as string[]} />
      ) : (
        <LinesInput
          {...input}
          value={(value ?? (usual as string[] | undefined)?.map((line) => t(line)) ?? []) as string[]}
        />
      );
    case 'words':
      return (
        <WordsInput
          {...input}
          value={[value ?? []].flat().join(', ')}
          onChange={(text) => onChange(text || undefined)}
        />
      );
    case 'cards':
      return <CardsInput {...input} name={name} value={(value ?? []) as StoredCard[]} />;
    case 'range':
      return <RangeInput {...input} value={shown} scale={field.scale} />;
    case 'group':
    case 'list':
      return null;
  }
}

function stepFor({
  min = 0,
  max = Number.POSITIVE_INFINITY,
  whole,
}: {
  min?: number;
  max?: number;
  whole: boolean;
}): number {
  return whole || max - min > 2 ? 1 : 0.1;
}

interface Props {
  fields: readonly Field[];
  store: Store;
  path: Path;
  /** Each field is a setting of its own, so its row shows where the value comes from. */
  own?: boolean;
}

/** One control for fields that exclude each other: which of them applies, and its value. */
function OneOf({ fields, store, path }: Props): JSX.Element {
  const title = t(String(fields[0].oneOf));
  const [picked, pick] = useState<string>();
  const currentOf = ({ key }: Field): unknown => store.get([...path, key]);
  const field = fields.find((each) => currentOf(each) !== undefined) ?? fields.find(({ key }) => key === picked);
  const choose = (key: string | undefined): void => {
    for (const each of fields) if (currentOf(each) !== undefined) store.set([...path, each.key], undefined);
    pick(key);
  };
  const change = (key: string, value: unknown): void => {
    pick(key);
    store.set([...path, key], value);
  };
  return (
    <Setting title={title} help={field?.help && t(field.help)}>
      <Select
        label={title}
        value={field?.key}
        choices={[[undefined, t('Any')], ...fields.map(({ key, title: name }) => [key, t(name)] as const)]}
        onChange={choose}
      />
      {field && <FieldInput field={field} value={currentOf(field)} onChange={(value) => change(field.key, value)} />}
    </Setting>
  );
}

export function Fields({ fields, store, path, own }: Props): JSX.Element {
  const rowOf = (field: Field): JSX.Element | null => {
    const rivals = fields.filter(({ oneOf }) => oneOf && oneOf === field.oneOf);
    if (rivals.length > 0) return rivals[0] === field ? <OneOf fields={rivals} store={store} path={path} /> : null;
    const at = [...path, field.key];
    // Lists have a section of their own.
    if (field.kind === 'list') return null;
    if (field.kind === 'restart')
      return <FieldInput field={field} value={undefined} onChange={(time) => store.set(at, time)} />;
    const row =
      field.kind === 'group' ? (
        <>
          {field.help && <p class="help">{t(field.help)}</p>}
          <Fields fields={field.fields} store={store} path={at} own={own} />
        </>
      ) : (
        <Setting
          title={t(field.title)}
          help={field.help && t(field.help)}
          path={own ? at : undefined}
          beside={/switch|number/.test(field.kind)}
        >
          <FieldInput
            field={field}
            name={store.name}
            value={store.get(at)}
            onChange={(value) => store.set(at, value)}
          />
        </Setting>
      );
    return field.kind === 'group' || (field.kind === 'lines' && !field.pasted) ? (
      <More title={t(field.title)}>{row}</More>
    ) : (
      row
    );
  };
  const advanced = fields.filter((field) => field.advanced);
  return (
    <>
      {fields.filter((field) => !field.advanced).map(rowOf)}
      {advanced.length > 0 && <More title={t('More options')}>{advanced.map(rowOf)}</More>}
    </>
  );
}
