import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ModuleListing, ReceiptRecord } from '../../server/api.js';
import { useScreen } from '../context.js';
import { newMaze } from '../mazes/new.js';
import { openLink } from '../mazes/open.js';
import { Button } from '../parts/button.js';
import { stateInWords } from '../parts/printer-state.js';
import { Parade } from './parade.js';

const EASY = 0.1;
const STANDINGS = {
  waiting: 'Waiting…',
  printing: 'Printing…',
  printed: '',
  sent: '',
  failed: 'This did not print',
  expired: 'This waited too long',
};

function Picture({ receipt }: { receipt: ReceiptRecord }): JSX.Element {
  const { module, label, code, facts } = receipt;
  const title = useScreen().box.modules.find(({ id }) => id === module)?.title ?? module;
  return (
    <img
      src={`api/receipts/${receipt.id}.png`}
      alt={[title, label, code, ...Object.values(facts ?? {})].filter(Boolean).join(' ')}
      width={receipt.width}
      height={receipt.height}
      draggable={false}
    />
  );
}

function invitation(modules: readonly ModuleListing[]): string {
  const titles = modules.flatMap(({ weight, title }) => (weight > 0 ? title : []));
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(titles);
  return titles.length > 1 ? `Which will it be: ${list}?` : `Out comes a new ${list || 'receipt'} each time.`;
}

export function Home({ idle }: { idle: boolean }): JSX.Element {
  const { box, go, open, show, press } = useScreen();
  const receipts = box.receipts.filter(({ height }) => height);
  const newest = receipts[0]?.id;
  // A choice among the recent receipts lasts until another prints.
  const [picked, setPicked] = useState<{ id: string; newest: string }>();
  const receipt = receipts.find(({ id }) => id === (picked?.newest === newest ? picked?.id : newest));
  const words = stateInWords(box);
  const hasBox = box.status !== undefined;
  const link = receipt?.maze && (receipt.maze.code ?? `receipt:${receipt.id}`);

  return (
    <main class="home">
      <section class="outlet" aria-label="The latest receipt" aria-live="polite">
        {receipt && !idle ? (
          <div class="roll">
            <div key={receipt.id} class={`receipt ${receipt.state}`}>
              <Picture receipt={receipt} />
            </div>
          </div>
        ) : (
          <div class="roll">
            <div class="receipt parade">
              <Parade />
            </div>
          </div>
        )}
        {receipt && !idle && STANDINGS[receipt.state] && (
          <p class="standing" title={receipt.reason}>
            {STANDINGS[receipt.state]}
          </p>
        )}
        {receipt?.answer && !idle && !STANDINGS[receipt.state] && (
          <Button icon="key" label="Answer key" onClick={() => press({ answer: receipt.id })} />
        )}
      </section>
      <section class="invite">
        <h2>{words?.blocked ? words.short : hasBox ? 'Press the button!' : 'Find the way!'}</h2>
        <p class={words?.advice ? 'advice' : 'roomy'}>
          {words?.advice ??
            (hasBox ? invitation(box.modules) : 'Play a maze, watch the solvers, or race the mice to the cheese.')}
        </p>
        <div class="row big">
          <Button
            icon="play"
            label={link ? 'Play this maze' : 'Play a maze'}
            look="primary"
            onClick={() => open(() => (link ? openLink(link) : newMaze({ difficulty: EASY })), 'play')}
          />
          {hasBox && <Button icon="print" label="Print" look="hot" onClick={() => show('print')} />}
        </div>
        <div class="row doors">
          <Button icon="code" label="Code" onClick={() => show('code')} />
          <Button icon="file" label="Open" onClick={() => show('open')} />
          <Button icon="solvers" label="Solvers" onClick={() => go('solvers')} />
          <Button icon="mice" label="Mice" onClick={() => go('mice')} />
        </div>
        {receipts.length > 0 && (
          <ul class="recent" aria-label="Recent receipts">
            {receipts.map((each) => (
              <li key={each.id}>
                <button
                  type="button"
                  aria-pressed={each === receipt}
                  onClick={() => setPicked({ id: each.id, newest })}
                >
                  <Picture receipt={each} />
                </button>
              </li>
            ))}
          </ul>
        )}
      </section>
    </main>
  );
}
