import type { ComponentChildren, JSX } from 'preact';
import type { PressRequest } from '../../../api/public.js';
import { t } from '../../../base/i18n.js';
import { type Table, valueAt, withValue } from '../../../base/tables.js';
import { type Store, useOwner } from '../context.js';
import { type Input, Select } from './inputs.js';
import { Fields } from './options.js';
import { Setting } from './setting.js';

/** A part of a form. Touching it brings its receipt into the preview. */
export function FormGroup({
  title,
  shows,
  children,
}: {
  title: string;
  shows: PressRequest;
  children: ComponentChildren;
}): JSX.Element {
  const { setPreviewRequest } = useOwner();
  return (
    <section
      class="card"
      aria-label={title}
      onFocusIn={() => setPreviewRequest(shows)}
      onPointerDown={() => setPreviewRequest(shows)}
    >
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What a schedule, a button or a dial's position prints: a module and its options, which lie over the module's own. */
export function ChoiceForm({ value, onChange }: Omit<Input<Table>, 'label'>): JSX.Element {
  const state = useOwner();
  const { options, ...flat } = value;
  const given: Table = { ...(options as Table), ...flat };
  const hasOptions = Object.keys(given).some((key) => !['seed', 'draft'].includes(key));
  // Options with no module named are the maze's.
  const id = (given.module ?? (hasOptions ? 'maze' : undefined)) as string | undefined;
  const module = state.page.modules.find((each) => each.id === id);
  const change = (next: Table): void => {
    state.setPreviewRequest(next);
    onChange(next);
  };
  const own = (key: string): unknown => state.get(['modules', String(id), key]);
  const inherited = (key: string): unknown => (given[key] === null ? undefined : (given[key] ?? own(key)));
  const store: Store = {
    get: ([key, ...rest]) => valueAt(inherited(key), rest),
    set(path, next): void {
      // A field that she clears must not fall back to the module's own setting.
      const cleared = path.length === 1 && own(path[0]) !== undefined ? null : undefined;
      change(withValue({ ...given, module: id, [path[0]]: inherited(path[0]) }, path, next ?? cleared));
    },
  };
  const choices = state.page.modules.map((each) => [each.id, t(each.title)] as const);
  return (
    <>
      <Setting title={t('Prints')}>
        <Select
          label={t('Prints')}
          value={id}
          choices={[[undefined, t('A surprise')], ...choices]}
          onChange={(next) => change(next ? { module: next } : {})}
        />
      </Setting>
      {module && <Fields key={id} fields={module.fields} store={store} path={[]} />}
    </>
  );
}
