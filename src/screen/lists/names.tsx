import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t, tn } from '../../base/i18n.js';
import { type Child, readNames } from '../../lists/names.js';
import { useSay } from '../context.js';
import { ColumnChoice, type ListProps, ListRemarks } from './list-parts.js';
import { type ListResult, type PastedList, tryReading } from './pasted-list.js';

export function useNames(list: PastedList): ListResult<Child> {
  const say = useSay();
  return useMemo(
    () => tryReading(list, (text, answers) => readNames(text, answers, (label) => [t(label), say(label)])),
    [list],
  );
}

/** The question that a list of names raises, or else each name as it will print. */
export function NamesResult({ result, ...props }: ListProps & { result: ListResult<Child> }): JSX.Element {
  const say = useSay();
  const { entries } = result;
  return (
    <div class="list-result">
      <ColumnChoice
        {...props}
        result={result}
        question={t('Tap the column that has the names.')}
        everyCell={t('Every cell is a name')}
      />
      {entries.length > 0 && (
        <>
          <b>{tn(entries.length, '{count} name', '{count} names')}</b>
          <ol class="chips" aria-label={t('As they will print')}>
            {entries.map(({ name, level }, i) => (
              <li key={i}>
                <bdi translate={false}>{name}</bdi> {level && <small>{say(level)}</small>}
              </li>
            ))}
          </ol>
        </>
      )}
      {entries.some(({ level }) => level) && <p class="list-help">{t('The levels print only on the answer keys.')}</p>}
      <ListRemarks text={props.list.text} result={result} />
    </div>
  );
}
