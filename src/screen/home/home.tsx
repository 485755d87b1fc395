import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ModuleListing, ReceiptRecord } from '../../api/public.js';
import { locale, t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { useWindowEvent } from '../hooks.js';
import { latestTheme, newMaze } from '../mazes/new.js';
import { fromMaze, openLink } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { isLost, stateInWords } from '../parts/printer-state.js';
import { Toast } from '../parts/toast.js';
import { IdleRace, newRace } from './idle-race.js';
import { QuickChoices } from './quick-choices.js';
import { HangingReceipt, Strip } from './receipts.js';

const EASY = 0.1;
const RECENT = 8;

/** A receipt that did not print gives its place to the next try at it. */
function isReplaced(receipt: ReceiptRecord, all: readonly ReceiptRecord[]): boolean {
  const newer = all.slice(0, all.indexOf(receipt));
  const isRetry = ({ completes, from, prize }: ReceiptRecord): boolean =>
    [completes, from].includes(receipt.id) || (prize !== undefined && prize === receipt.prize);
  return isLost(receipt) && newer.some(isRetry);
}

function invitation(modules: readonly ModuleListing[]): string {
  const titles = modules.flatMap(({ weight, title }) => (weight > 0 ? t(title) : []));
  const list = new Intl.ListFormat(locale(), { type: 'disjunction' }).format(titles);
  return titles.length > 1
    ? t('Which will it be: {list}?', { list })
    : t('Out comes a new {title} each time.', { title: list || t('receipt') });
}

function Words(): JSX.Element {
  const { box } = useScreen();
  const words = stateInWords(box, true);
  return (
    <>
      <h2>{words?.blocked ? words.short : box.status ? t('Press the button!') : t('Find the way!')}</h2>
      <p class={words?.advice ? 'advice' : 'roomy'}>
        {words?.advice ??
          (box.status ? invitation(box.modules) : t('Play a maze, watch the solvers, or race the mice to the cheese.'))}
      </p>
    </>
  );
}

/** While it is `covered` by a dialog, the notice shows there. */
export function Home({ idle, covered }: { idle: boolean; covered: boolean }): JSX.Element {
  const { box, notice, go, open, show, offers } = useScreen();
  const receipts = box.receipts
    .filter((each) => each.height && !each.private && !isReplaced(each, box.receipts))
    .slice(0, RECENT);
  const newest = receipts[0]?.id;
  // A choice among the recent receipts lasts until another prints.
  const [picked, setPicked] = useState<{ id: string; newest: string }>();
  const [race, setRace] = useState(newRace);
  // The idle animation outlasts the touch that wakes the screen, so that the tap opens the maze that was shown.
  const [idleRaceOver, setIdleRaceOver] = useState<string>();
  useEffect(() => {
    if (idle) setIdleRaceOver(newest);
  }, [idle]);
  useWindowEvent('click', () => setIdleRaceOver(undefined));
  useWindowEvent('keyup', () => setIdleRaceOver(undefined));
  const wanted = picked?.newest === newest ? picked?.id : newest;
  // A receipt that did not print stays, as its button is still wanted.
  const receipt =
    idleRaceOver === newest && !isLost(receipts[0]) ? undefined : receipts.find(({ id }) => id === wanted);

  const link = receipt?.maze && (receipt.maze.code ?? `receipt:${receipt.id}`);
  const play = (): void =>
    open(
      () =>
        link
          ? openLink(link)
          : receipt
            ? newMaze({ difficulty: EASY, theme: latestTheme(box.receipts) })
            : fromMaze(race.stage.maze),
      'play',
    );

  return (
    <main class="home">
      <section class="invite">
        <div class="words">{notice && !covered ? <Toast /> : <Words />}</div>
        {box.status && <QuickChoices />}
        <div class="row big">
          <Button
            icon="play"
            label={link || (newest && !receipt) ? t('Play this maze') : t('Play a maze')}
            look="primary"
            onClick={play}
          />
          {box.status && <Button icon="print" label={t('Print')} look="hot" onClick={() => show('print')} />}
        </div>
        <div class="row doors">
          <Button icon="code" label={t('Code')} onClick={() => show('code')} />
          {offers('files') && <Button icon="file" label={t('Open')} onClick={() => show('open')} />}
          {offers('solvers') && <Button icon="solvers" label={t('Solvers')} onClick={() => go('solvers')} />}
          {offers('mice') && <Button icon="mice" label={t('Mice')} onClick={() => go('mice')} />}
          {box.status && <Button icon="lock" label={t('Owner')} onClick={() => go('owner')} />}
        </div>
        <Strip receipts={receipts} shown={receipt} pick={(id) => setPicked({ id, newest })} />
      </section>
      <section class="outlet" aria-label={t('The latest receipt')} aria-live="polite">
        {receipt ? <HangingReceipt key={receipt.id} receipt={receipt} /> : <IdleRace race={race} setRace={setRace} />}
      </section>
    </main>
  );
}
