import type { JSX } from 'preact';
import type { Field, ModuleForm } from '../../../api/owner.js';
import { t } from '../../../base/i18n.js';
import { type Table, valueAt, withValue } from '../../../base/tables.js';
import { Button } from '../../parts/button.js';
import { type Store, useOwner } from '../context.js';
import { FormGroup } from '../controls/choice.js';
import { Fields, startTime } from '../controls/options.js';
import { Setting } from '../controls/setting.js';

/** A module's list, such as the decks. The preview shows an entry if a field of the module can name it by its title. */
function List({ module, field }: { module: ModuleForm; field: Field & { kind: 'list' } }): JSX.Element {
  const { get, set, setPreviewRequest, page } = useOwner();
  const path = ['modules', module.id, field.key];
  const entries = (get(path) ?? []) as Table[];
  const namer = module.fields.find((each) => each.kind === 'text' && each.suggestions);
  const pressOf = ({ title }: Table): Table => ({ module: module.id, ...(namer && { [namer.key]: title }) });
  const put = (i: number, entry: Table): void => {
    set(path, entries.toSpliced(i, 1, entry));
    setPreviewRequest(pressOf(entry));
  };
  const blank = Object.fromEntries(
    field.fields.flatMap(({ kind, key }) => (kind === 'restart' ? [[key, startTime(page)]] : [])),
  );
  return (
    <Setting title={t(field.title)} path={path}>
      {entries.map((entry, i) => {
        const store: Store = {
          name: `${module.id} ${i}`,
          get: (at) => valueAt(entry, at),
          set: (at, value) => put(i, withValue(entry, at, value)),
        };
        return (
          <FormGroup key={i} title={String(entry.title ?? t('New deck'))} shows={pressOf(entry)}>
            <Fields fields={field.fields} store={store} path={[]} />
            <Button
              icon="close"
              label={t('Remove it')}
              once
              onClick={() => {
                set(path, entries.toSpliced(i, 1));
                setPreviewRequest({ module: module.id });
              }}
            />
          </FormGroup>
        );
      })}
      {entries.length < ((valueAt(page.settings, path) ?? []) as Table[]).length && (
        <p class="help">{t('A button, time or prize that named a removed deck will print from the other decks.')}</p>
      )}
      <Button icon="plus" label={t('Add one')} onClick={() => put(entries.length, blank)} />
    </Setting>
  );
}

export function CardsForm(): JSX.Element {
  const lists = useOwner().page.modules.flatMap((module) =>
    module.fields.flatMap((field) =>
      field.kind === 'list' ? <List key={module.id + field.key} module={module} field={field} /> : [],
    ),
  );
  return (
    <>
      <p class="help">
        {t(
          'Make a deck of jokes, book tips or clues. Children can choose it under Print. To have the button give cards too, go to The button.',
        )}
      </p>
      {lists}
    </>
  );
}
