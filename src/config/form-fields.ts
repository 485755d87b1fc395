import type { Field } from '../api/owner.js';
import { isTable, valueAt } from '../base/tables.js';
import type { Preset } from '../paper/module.js';

// From a module's JSON Schema to the fields of its form. Text could name a file or a command, so it is a field only if
// its module says that it is `plainText`.

interface Schema {
  type?: string;
  title?: unknown;
  description?: unknown;
  default?: unknown;
  advanced?: unknown;
  oneOfSeveral?: unknown;
  plainText?: unknown;
  choiceTitles?: unknown;
  pasted?: unknown;
  inMm?: unknown;
  list?: unknown;
  restart?: unknown;
  fromPresets?: unknown;
  borrows?: unknown;
  scale?: unknown;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

type Kind<Each = Field> = Each extends Field ? Omit<Each, 'key' | 'title'> : never;

/** zod gives every whole number these bounds. */
function bound(value: number | undefined): number | undefined {
  return value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
}

function choicesOf(schema: Schema | undefined): (string | number)[] | undefined {
  const values = schema?.enum ?? schema?.anyOf?.map((each) => each.const) ?? [schema?.const];
  return values.every((value) => typeof value === 'string' || typeof value === 'number') ? values : undefined;
}

function kindOf(schema: Schema): Kind | undefined {
  const { type, items, scale } = schema;
  const isPlain = [schema, items].some((each) => each?.plainText === true);
  const one = choicesOf(schema);
  const some = choicesOf(items);
  if (Array.isArray(scale)) return { kind: 'range', scale: scale.map(String) };
  if (isPlain && (schema.list === 'cards' || schema.list === 'words')) return { kind: schema.list };
  if (one)
    return {
      kind: 'one',
      choices: one,
      titles: Array.isArray(schema.choiceTitles) ? schema.choiceTitles.map(String) : undefined,
    };
  if (type === 'boolean') return { kind: 'switch' };
  if (type === 'number' || type === 'integer')
    return {
      kind: 'number',
      min: bound(schema.minimum),
      max: bound(schema.maximum),
      whole: type === 'integer',
      inMm: schema.inMm === true || undefined,
    };
  if (schema.restart === true) return { kind: 'restart' };
  if (type === 'string' && isPlain)
    return {
      kind: 'text',
      most: schema.maxLength,
      suggestions: schema.fromPresets === true ? [] : undefined,
      borrows: typeof schema.borrows === 'string' ? schema.borrows : undefined,
    };
  if (type === 'array' && items && fieldsOf(items).length > 0) return { kind: 'list', fields: fieldsOf(items) };
  if (type === 'array' && some) return { kind: 'some', choices: some };
  if (type === 'array' && items?.type === 'string' && isPlain)
    return { kind: 'lines', pasted: schema.pasted === true || undefined };
  const fields = fieldsOf(schema);
  if (fields.length > 0) return { kind: 'group', fields };
  return schema.anyOf?.map((each) => kindOf({ plainText: isPlain, ...each })).find(Boolean);
}

export function fieldsOf({ properties = {}, default: defaults }: Schema): Field[] {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const kind = isTable(schema as unknown) && kindOf(schema);
    if (!kind) return [];
    const { title = key.replace(/[_-]/g, ' ').replace(/^./, (first) => first.toUpperCase()), description } = schema;
    const help = description === undefined ? undefined : String(description);
    return {
      key,
      title: String(title),
      help,
      advanced: schema.advanced === true,
      oneOf: typeof schema.oneOfSeveral === 'string' ? schema.oneOfSeveral : undefined,
      usual: schema.default ?? valueAt(defaults, [key]),
      ...kind,
    };
  });
}

export function withSuggestions(fields: Field[], presets: readonly Preset[]): Field[] {
  return fields.map((field) =>
    field.kind === 'text' && field.suggestions
      ? {
          ...field,
          suggestions: presets.flatMap(({ options }) => (field.key in options ? String(options[field.key]) : [])),
        }
      : field,
  );
}

/** Whether a value is of a field's kind. The module's own schema checks the rest. */
export function isOfKind(field: Field, value: unknown): boolean {
  const isListOf = (test: (each: unknown) => boolean): boolean => Array.isArray(value) && value.every(test);
  switch (field.kind) {
    case 'switch':
      return typeof value === 'boolean';
    case 'number':
      return typeof value === 'number';
    case 'one':
      return field.choices.some((choice) => choice === value);
    case 'some':
      return isListOf((each) => field.choices.some((choice) => choice === each));
    case 'text':
    case 'words':
      return typeof value === 'string';
    case 'cards':
      return isListOf((each) => typeof each === 'string' || isTable(each));
    case 'restart':
      return /^[\d:.TZ-]+$/.test(String(value));
    case 'list':
      return isListOf((each) => isOfKind({ ...field, kind: 'group' }, each));
    case 'lines':
      return isListOf((each) => typeof each === 'string');
    case 'range':
      return [value].flat().every((end) => typeof end === 'number' || /^[\p{L}\d][\p{L}\d ._-]*$/u.test(String(end)));
    case 'group':
      return (
        isTable(value) &&
        Object.entries(value).every(([key, each]) =>
          field.fields.some((part) => part.key === key && isOfKind(part, each)),
        )
      );
  }
}
