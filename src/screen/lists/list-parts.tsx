import type { JSX } from 'preact';
import { decodeText } from '../../base/decode-text.js';
import { t, tn } from '../../base/i18n.js';
import { MAX_LIST_MB } from '../../lists/limits.js';
import type { ListAnswers } from '../../lists/reading.js';
import { Button } from '../parts/button.js';
import { PickFile } from '../parts/pick-file.js';
import type { ListResult, PastedList } from './pasted-list.js';
import './lists.css';

const SAMPLE_ROWS = 4;
const MAX_LEFT_OUT = 30;

export interface ListProps {
  list: PastedList;
  onChange(list: PastedList): void;
}

export function PickList({ onChange }: Pick<ListProps, 'onChange'>): JSX.Element {
  // The reader refuses what is over its limit, so more than that need not be read. A character may take four bytes.
  const read = async (file: File): Promise<void> => {
    const bytes = await file.slice(0, 4 * MAX_LIST_MB * 2 ** 20 + 4).arrayBuffer();
    onChange({ text: decodeText(new Uint8Array(bytes)), answers: {} });
  };
  return <PickFile label={t('Choose a file')} accept=".csv,.tsv,.txt,text/*" onPick={(file) => void read(file)} />;
}

interface ColumnProps extends ListProps {
  result: ListResult<unknown>;
  question: string;
  /** The label of the answer that takes every cell. */
  everyCell: string;
}

/** The top of the table, with a button for each column. It is folded away once the column is sure. */
export function ColumnChoice({ list, onChange, result, question, everyCell }: ColumnProps): JSX.Element | null {
  const { table } = result;
  const answer = (part: ListAnswers): void => onChange({ ...list, answers: { ...list.answers, ...part } });
  // A refused answer has no table, and can only be taken back.
  if (!table && result.problem && list.answers.column)
    return <Button icon="undo" label={t('Take another column')} onClick={() => onChange({ ...list, answers: {} })} />;
  if (!table) return null;
  const { rows, hasHeading, column } = table;
  const width = Math.max(...rows.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, index) => rows.map((row) => row[index] ?? ''));
  const choice = (
    <>
      <div class="columns">
        {columns.map((cells, index) =>
          cells.some(Boolean) ? (
            <button
              key={index}
              type="button"
              aria-pressed={column === index}
              onClick={() => answer({ column: String(index + 1) })}
            >
              {cells.slice(0, SAMPLE_ROWS).map((cell, row) => (
                <span key={row} class={hasHeading && row === 0 ? 'heading' : undefined} translate={false}>
                  {cell || '\u00a0'}
                </span>
              ))}
            </button>
          ) : null,
        )}
      </div>
      <div class="list-actions">
        <Button label={everyCell} on={column === 'all'} onClick={() => answer({ column: 'all', hasHeading })} />
        <Button
          label={t('The first row is a heading')}
          on={hasHeading}
          onClick={() => answer({ hasHeading: !hasHeading })}
        />
      </div>
    </>
  );
  return result.question || Object.keys(list.answers).length > 0 ? (
    <>
      <p class={result.question ? 'ask note' : 'list-help'}>{question}</p>
      {choice}
    </>
  ) : (
    <details>
      <summary>{t('Take another column')}</summary>
      {choice}
    </details>
  );
}

/** What was refused or left out, each with the start of its line. */
export function ListRemarks({ text, result }: { text: string; result: ListResult<unknown> }): JSX.Element {
  const { problem, leftOut, notes = [] } = result;
  const lines = leftOut.length > 0 ? text.split(/\r\n|[\r\n]/) : [];
  return (
    <>
      {[problem, ...notes.map((note) => t(note))].filter(Boolean).map((remark) => (
        <p key={remark} class="ask note">
          {remark}
        </p>
      ))}
      {leftOut.length > 0 && (
        <div class="left-out">
          <b>{tn(leftOut.length, '{count} line is left out', '{count} lines are left out')}</b>
          <ul>
            {leftOut.slice(0, MAX_LEFT_OUT).map(({ line, reason }) => (
              <li key={line}>
                {t('Line {line}:', { line })} {t(reason)}{' '}
                <q translate={false}>{lines[line - 1]?.trim().slice(0, 60)}</q>
              </li>
            ))}
            {leftOut.length > MAX_LEFT_OUT && (
              <li>
                {leftOut
                  .slice(MAX_LEFT_OUT)
                  .map(({ line }) => line)
                  .join(', ')}
              </li>
            )}
          </ul>
        </div>
      )}
    </>
  );
}
