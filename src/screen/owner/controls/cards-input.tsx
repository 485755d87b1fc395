import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { t, tn } from '../../../base/i18n.js';
import { type Card, firstWords, isTooLong, joinCard, type StoredCard, splitCard } from '../../../lists/card.js';
import { readCards } from '../../../lists/cards.js';
import { MAX_CARD_LENGTH, MAX_CARD_LINES } from '../../../lists/limits.js';
import { ColumnChoice, ListRemarks, PickList } from '../../lists/list-parts.js';
import { NO_LIST, type PastedList, tryReading, withText } from '../../lists/pasted-list.js';
import { Button } from '../../parts/button.js';
import { TextInput } from '../../parts/text-input.js';
import { useDraft } from '../../state/drafts.js';
import { isSame, useOwner } from '../context.js';
import { type Input, Select, useTyped } from './inputs.js';

const CARDS_A_PAGE = 5;

/** A paste, and the cards that the deck had before it. It is shown for as long as the deck is just those two together. */
interface Paste {
  list: PastedList;
  before: StoredCard[];
  after: StoredCard[];
}

function CardRow({
  number,
  value,
  onChange,
  onRemove,
}: Omit<Input<StoredCard>, 'label'> & { number: number; onRemove(): void }): JSX.Element {
  const [card, type] = useTyped<Card, StoredCard>({ value, onChange }, splitCard, joinCard);
  return (
    <li class={isTooLong(value) ? 'ask' : undefined}>
      <b>{number}</b>
      <TextInput
        label={t('Card {number}', { number })}
        long
        value={card.text}
        onChange={(text) => type({ ...card, text })}
      />
      <Button icon="close" label={t('Remove card {number}', { number })} bare once onClick={onRemove} />
      <TextInput
        label={t('Answer {number}', { number })}
        placeholder={t('No answer')}
        long
        value={card.answer ?? ''}
        onChange={(answer) => type({ ...card, answer })}
      />
    </li>
  );
}

/** The deck's cards, a page at a time. `only` narrows them to those that may need correcting. */
function CardPages({ value, onChange }: Omit<Input<StoredCard[]>, 'label'>): JSX.Element {
  const [page, setPage] = useState(0);
  const [only, setOnly] = useState<{ name: string; indexes: number[]; length: number }>();
  const all = [...value.keys()];
  const unanswered = all.filter((index) => !splitCard(value[index]).answer);
  const long = all.filter((index) => isTooLong(value[index]));
  // A card stays in view while it is being corrected.
  const narrowed = only?.length === value.length ? only : undefined;
  const indexes = narrowed?.indexes ?? all;
  const last = Math.max(0, Math.ceil(indexes.length / CARDS_A_PAGE) - 1);
  const current = Math.min(page, last);
  const filter = (name: string, chosen: number[]): JSX.Element => (
    <Button
      label={name}
      on={narrowed?.name === name}
      onClick={() => {
        setOnly(narrowed?.name === name ? undefined : { name, indexes: chosen, length: value.length });
        setPage(0);
      }}
    />
  );
  const limits = { length: MAX_CARD_LENGTH, lines: MAX_CARD_LINES };
  const answered = { answered: value.length - unanswered.length };
  return (
    <div class="list-result">
      <b>
        {tn(
          value.length,
          '{count} card, {answered} with an answer',
          '{count} cards, {answered} with an answer',
          answered,
        )}
      </b>
      {long.length > 0 && (
        <p class="ask note">
          {t('A card can have {length} characters and {lines} lines. Shorten or remove these:', limits)}{' '}
          <span translate={false}>{long.map((index) => firstWords(value[index])).join(', ')}</span>
        </p>
      )}
      <div class="list-actions">
        {(narrowed || (unanswered.length > 0 && answered.answered > 0)) && filter(t('Without an answer'), unanswered)}
        {long.length > 0 && filter(t('Too long'), long)}
        {long.length > 0 && (
          <Button
            label={t('Remove the long ones')}
            once
            onClick={() => onChange(value.filter((card) => !isTooLong(card)))}
          />
        )}
      </div>
      <ol class="cards">
        {indexes.slice(current * CARDS_A_PAGE, (current + 1) * CARDS_A_PAGE).map((index) => (
          <CardRow
            key={index}
            number={index + 1}
            value={value[index]}
            onChange={(card) => onChange(value.with(index, card))}
            onRemove={() => onChange(value.toSpliced(index, 1))}
          />
        ))}
      </ol>
      {last > 0 && (
        <div class="row">
          <Button label={t('Earlier')} disabled={current === 0} onClick={() => setPage(current - 1)} />
          <Select
            label={t('Page')}
            value={current}
            choices={Array.from({ length: last + 1 }, (_, i) => [i, `${i + 1} / ${last + 1}`] as const)}
            onChange={setPage}
          />
          <Button label={t('Later')} disabled={current === last} onClick={() => setPage(current + 1)} />
        </div>
      )}
    </div>
  );
}

/** A field whose cards are added to the deck as she types or pastes, and the deck itself. `name` tells it from other decks. */
export function CardsInput({ name, label, value, onChange }: Input<StoredCard[]> & { name: string }): JSX.Element {
  const [kept, setPaste] = useDraft<Paste | undefined>(`cards ${name}`, undefined);
  const isSaved = Object.keys(useOwner().draft).length === 0;
  const isOpen = kept && isSame(kept.after, value) && (!isSaved || isSame(kept.before, value));
  const { list, before } = isOpen ? kept : { list: NO_LIST, before: value };
  const result = useMemo(() => tryReading(list, readCards), [list]);
  const setList = (next: PastedList): void => {
    // A list that is pasted again adds only what is new in it.
    const had = new Set(before.map((card) => JSON.stringify(splitCard(card))));
    const added = tryReading(next, readCards).entries.filter(
      ({ text, answer }) => !had.has(JSON.stringify({ text, answer })),
    );
    const after = [...before, ...added.map(joinCard)];
    setPaste(next.text ? { list: next, before, after } : undefined);
    onChange(after);
  };
  // A long paste may arrive as an event for each line, so it is read once they have all come.
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      setList(withText(list, typed));
      setTyped(undefined);
    });
    return () => clearTimeout(timer);
  }, [typed]);
  const layouts = [
    [undefined, t('Find the answers automatically')],
    ['pairs', t('Every second line is an answer')],
    ['lines', t('Each line is a card, with no answer')],
  ] as const;
  return (
    <>
      <TextInput
        label={label}
        placeholder={t('Type or paste cards to add')}
        long
        value={typed ?? list.text}
        onChange={setTyped}
      />
      <PickList onChange={setList} />
      <div class="list-result">
        <ColumnChoice
          list={list}
          onChange={setList}
          result={result}
          question={t('Tap the column that has the questions.')}
          everyCell={t('Every cell is a card')}
        />
        {list.text.trim() && !result.table && (
          <Select
            label={t('How to read it')}
            value={list.answers.layout}
            choices={layouts}
            onChange={(layout) => setList({ ...list, answers: { layout } })}
          />
        )}
        <ListRemarks text={list.text} result={result} />
      </div>
      {value.length > 0 && <CardPages value={value} onChange={onChange} />}
    </>
  );
}
