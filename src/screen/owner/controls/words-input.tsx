import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t, tn } from '../../../base/i18n.js';
import { readWords } from '../../../lists/words.js';
import { ListRemarks } from '../../lists/list-parts.js';
import { tryReading } from '../../lists/pasted-list.js';
import { Button } from '../../parts/button.js';
import { TextInput } from '../../parts/text-input.js';
import type { Input } from './inputs.js';

/** Spelling words, shown as they are read. Her answer about spaces is written into the text, as commas. */
export function WordsInput({ label, value, onChange }: Input<string>): JSX.Element {
  const result = useMemo(() => tryReading({ text: value, answers: {} }, readWords), [value]);
  const { entries, question } = result;
  const answer = (column: string) => (): void => onChange(readWords(value, { column }).entries.join(', '));
  return (
    <>
      <TextInput label={label} long value={value} onChange={onChange} />
      <div class="list-result">
        {question && (
          <>
            <p class="ask note">{t('Is a line with spaces several words, or one phrase?')}</p>
            <div class="list-actions">
              <Button label={t('Several words')} onClick={answer('all')} />
              <Button label={t('One phrase')} onClick={answer('1')} />
            </div>
          </>
        )}
        {entries.length > 0 && (
          <>
            <b>{tn(entries.length, '{count} word', '{count} words')}</b>
            <ol class="chips" translate={false}>
              {entries.map((word) => (
                <li key={word}>{word}</li>
              ))}
            </ol>
          </>
        )}
        <ListRemarks text={value} result={result} />
      </div>
    </>
  );
}
