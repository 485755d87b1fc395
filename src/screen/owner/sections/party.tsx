import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { BatchPreview, BatchProgress } from '../../../api/owner.js';
import { decimal, msg, t, tn } from '../../../base/i18n.js';
import { outlineWordOf } from '../../../base/outline-word.js';
import { freshSeed } from '../../../base/random.js';
import type { Table } from '../../../base/tables.js';
import { MAX_NAMES } from '../../../lists/limits.js';
import { parseDifficulty } from '../../../maze/difficulty/labels.js';
import { useScreen } from '../../context.js';
import { PickList } from '../../lists/list-parts.js';
import { NamesResult, useNames } from '../../lists/names.js';
import { NO_LIST, type PastedList, withText } from '../../lists/pasted-list.js';
import { Button } from '../../parts/button.js';
import { TextInput } from '../../parts/text-input.js';
import type { Outcome } from '../../state/actions.js';
import { draftOf, putDraft, useDraft } from '../../state/drafts.js';
import { ActionButton, refuseIfUnsaved } from '../actions.js';
import { command } from '../client.js';
import { isSame, useOwner } from '../context.js';
import { ChoiceForm } from '../controls/choice.js';
import { NumberInput, Select } from '../controls/inputs.js';
import { More, Setting } from '../controls/setting.js';
import { placeAfter } from './resume-place.js';

const MODES = [
  ['each', msg('One each')],
  ['same', msg('The same for all, for a race')],
  ['shaped', msg('In the shape of the name')],
] as const;

/** What a batch prints. */
interface Inputs {
  names?: string[];
  copies: unknown;
  mode: (typeof MODES)[number][0];
  choice: Table;
}

interface Form extends Omit<Inputs, 'names' | 'copies'> {
  list: PastedList;
  copies: number | string | undefined;
  /** The place in the list to begin at, from 1, if she has typed one. */
  from?: number | string;
  /** The batch that was last started from this form. */
  started?: Inputs & { seed: number };
}

const DRAFT = 'party';
const BLANK: Form = { list: NO_LIST, copies: 10, mode: 'each', choice: { module: 'maze' } };

/** Whether a list is an earlier one with a few corrections. */
function isCorrectionOf(names: string[] | undefined, earlier: string[] | undefined): boolean {
  if (!names || !earlier) return names === earlier;
  return 2 * names.filter((name) => earlier.includes(name)).length >= Math.max(names.length, earlier.length);
}

function progressInWords({ state, done, total, isKeys, brokeOff, phrase: cause }: BatchProgress): string {
  const counts = isKeys
    ? t('{done} of {total} answer keys have printed.', { done, total })
    : t('{done} of {total} have printed.', { done, total });
  return {
    printing: counts,
    waiting: `${counts} ${t('It carries on when the printer has paper and is ready.')}`,
    stopped: `${brokeOff ? t('The box was switched off.') : t('Stopped.')} ${counts} ${t(cause ?? '')}`,
    done: isKeys ? counts : t('All {total} have printed.', { total }),
  }[state];
}

function usePaperNeeded(): string | undefined {
  const totalMm = (useOwner().preview as BatchPreview | undefined)?.totalMm;
  const left = useScreen().box.status?.paper.left_mm;
  if (!totalMm) return undefined;
  const advice = typeof left === 'number' && totalMm > left ? t('Have another roll ready.') : '';
  return `${t('It takes about {metres} m of paper.', { metres: decimal(totalMm / 1000, 1) })} ${advice}`;
}

async function stop(): Promise<undefined> {
  await command('owner/batch/stop');
}

/** The box keeps no names, so only she can say that the list is the same. */
function BrokeOff({ batch, carryOn }: { batch: BatchProgress; carryOn(): void }): JSX.Element {
  return (
    <Setting title={progressInWords(batch)} help={t('To carry on, paste the same list if there was one.')}>
      <div class="actions">
        <Button label={t('Begin at number {number}', { number: batch.done + 1 })} look="primary" onClick={carryOn} />
        <ActionButton label={t('Dismiss')} run={stop} />
      </div>
    </Setting>
  );
}

/** A receipt for each name, or copies. */
export function PartyForm(): JSX.Element {
  const { setPreviewRequest } = useOwner();
  const { batch } = useScreen().box;
  const [form, setForm] = useDraft(DRAFT, BLANK);
  const change = (part: Partial<Form>): void => setForm({ ...form, ...part });
  const { list, mode, choice, started } = form;
  const result = useNames(list);
  const hasList = list.text.trim() !== '';
  const names = result.entries.length > 0 ? result.entries.map(({ name }) => name) : undefined;
  const inputs: Inputs = { names, copies: hasList ? 1 : form.copies, mode, choice };

  // The box's batch is shown while it runs, and afterwards only beside the inputs that it printed.
  const isRunning = batch?.state === 'printing' || batch?.state === 'waiting';
  const own = started && batch?.seed === started.seed ? batch : undefined;
  const stopped = own?.state === 'stopped' && !own.isKeys && isCorrectionOf(names, started?.names) ? own : undefined;
  const shown = isRunning ? batch : (stopped ?? (isSame({ ...inputs, seed: own?.seed }, started) ? own : undefined));
  const nextSeed = useMemo(freshSeed, [started]);
  const brokeOff = batch?.brokeOff && !own ? batch : undefined;
  const place = stopped ? placeAfter(stopped.done, names, started?.names) : 0;
  // A receipt's seed goes by its place, so a child who has moved up would get the same as another.
  const hasMoved = stopped && mode !== 'same' && place !== stopped.done;
  const seed =
    (hasMoved ? nextSeed : stopped?.seed) ?? (brokeOff && form.from === brokeOff.done + 1 ? brokeOff.seed : nextSeed);
  const from = form.from ?? place + 1;
  const passedOver = stopped && names?.slice(0, Number(from) - 1).filter((name) => !started?.names?.includes(name));
  const difficulties = names && result.entries.map(({ level }) => (level ? parseDifficulty(level) : null));
  const plan = { press: { ...choice, seed }, names, difficulties, copies: inputs.copies, mode, skip: Number(from) - 1 };
  useLayoutEffect(() => setPreviewRequest({ batch: plan }), [JSON.stringify(plan)]);

  const start = async (): Promise<Outcome> => {
    refuseIfUnsaved();
    await command('owner/batch', plan);
    return {
      afterwards: () =>
        putDraft(DRAFT, { ...(draftOf<Form>(DRAFT) ?? form), started: { ...inputs, seed }, from: undefined }),
    };
  };
  const setList = (next: PastedList): void =>
    change({ list: next, from: next.answers === list.answers ? form.from : undefined });
  const paper = usePaperNeeded();
  const unshaped = mode === 'shaped' ? names?.filter((name) => !outlineWordOf(name)) : undefined;
  const remark = unshaped?.length
    ? t('These cannot be the shape of a maze, and get an ordinary one: {names}.', { names: unshaped.join(', ') })
    : mode === 'same' &&
      difficulties?.some((each) => each !== null) &&
      t('All get the same, so the levels are not used.');
  return (
    <>
      {brokeOff && (
        <BrokeOff batch={brokeOff} carryOn={() => change({ from: brokeOff.done + 1, copies: brokeOff.total })} />
      )}
      <Setting title={t('Names')} help={t('Paste a list or a spreadsheet. The box does not keep the names.')}>
        <TextInput label={t('Names')} long value={list.text} onChange={(text) => setList(withText(list, text))} />
        <PickList onChange={setList} />
        <NamesResult list={list} result={result} onChange={setList} />
      </Setting>
      {hasList ? (
        <Select
          label={t('Who gets what')}
          value={mode}
          choices={MODES.map(([key, title]) => [key, t(title)] as const)}
          onChange={(next) =>
            change({ mode: next, choice: next === 'shaped' && choice.module !== 'maze' ? BLANK.choice : choice })
          }
        />
      ) : (
        <Setting title={t('Or this many copies')} beside>
          <NumberInput
            label={t('Copies')}
            min={1}
            max={MAX_NAMES}
            value={form.copies}
            onChange={(next) => change({ copies: next })}
          />
        </Setting>
      )}
      {remark && <p class="ask note">{remark}</p>}
      <Setting
        title={shown ? progressInWords(shown) : t('Ready to print?')}
        help={isRunning || (hasList && !names) ? undefined : (paper ?? '…')}
      >
        {!isRunning && plan.skip > 0 && (
          <p class="note">
            {t('Next is number {number}.', { number: plan.skip + 1 })} <bdi translate={false}>{names?.[plan.skip]}</bdi>
          </p>
        )}
        {!isRunning && passedOver && passedOver.length > 0 && (
          <p class="ask note">
            {t('New or changed, and above that number, so not printed:')}{' '}
            <bdi translate={false}>{passedOver.join(', ')}</bdi>
          </p>
        )}
        {isRunning && <progress aria-label={t('Printed so far')} max={batch.total} value={batch.done} />}
        <div class="actions">
          <ActionButton
            icon="print"
            label={plan.skip > 0 ? t('Carry on') : t('Print them')}
            look="hot"
            disabled={isRunning || !paper || (hasList && !names)}
            run={start}
          />
          <ActionButton icon="close" label={t('Stop')} disabled={!isRunning} run={stop} />
          {!isRunning && plan.skip > 0 && (
            <Button icon="reset" label={t('Begin again at 1')} onClick={() => change({ from: 1 })} />
          )}
          {!isRunning && batch?.keys && (shown || !hasList) && (
            <ActionButton
              icon="key"
              label={tn(batch.keys, 'Print {count} answer key', 'Print {count} answer keys')}
              run={() => command('owner/batch/keys').then(() => undefined)}
            />
          )}
        </div>
      </Setting>
      <More title={t('What to print, and which number to start at')}>
        <Setting title={t('Begin at number')} help={names?.[plan.skip]} beside>
          <NumberInput
            label={t('Begin at number')}
            min={1}
            value={from}
            onChange={(next) => change({ from: next ?? '' })}
          />
        </Setting>
        <ChoiceForm
          value={choice}
          onChange={(next) =>
            change({ choice: next, mode: mode === 'shaped' && next.module !== 'maze' ? 'each' : mode })
          }
        />
      </More>
    </>
  );
}
