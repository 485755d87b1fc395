import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BatchPreview, BatchProgress } from '../../../api/owner.js';
import { decodeText } from '../../../base/decode-text.js';
import { messageOf } from '../../../base/errors.js';
import { decimal, msg, t } from '../../../base/i18n.js';
import { MAX_NAMES } from '../../../base/name-limits.js';
import { readNames } from '../../../base/names.js';
import { freshSeed } from '../../../base/random.js';
import type { Table } from '../../../base/tables.js';
import { useScreen } from '../../context.js';
import { Button } from '../../parts/button.js';
import { ask } from '../client.js';
import { useOwner } from '../context.js';
import { ChoiceForm } from '../controls/choice.js';
import { PickFile } from '../controls/files.js';
import { NumberInput, Select, TextInput } from '../controls/inputs.js';
import { More, Setting } from '../controls/setting.js';
import { unsaved } from '../unsaved.js';

const MAX_FILE_BYTES = 2 ** 20;
const MODES = [
  ['each', msg('One each')],
  ['same', msg('The same for all, for a race')],
  ['shaped', msg('In the shape of the name')],
] as const;

interface Form {
  text: string;
  copies: number | string | undefined;
  mode: (typeof MODES)[number][0];
  choice: Table;
  seed: number;
  /** The place in the list to begin at, from 1. */
  from: number | string | undefined;
}

function namesIn(text: string): { names?: string[]; problem?: string } {
  try {
    return { names: text.trim() ? readNames(text) : undefined };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function progressInWords({ state, done, total, reason = '' }: BatchProgress): string {
  const counts = t('{done} of {total} have printed.', { done, total });
  return {
    printing: counts,
    waiting: `${counts} ${t('It carries on when the printer has paper and is ready.')}`,
    stopped: `${t('Stopped.')} ${counts} ${t(reason)}`,
    done: t('All {total} have printed.', { total }),
  }[state];
}

/** A receipt for each name, or copies. The names stay in this page, and the box forgets them as they print. */
export function PartyForm(): JSX.Element {
  const { draft, act, look, preview, batch } = useOwner();
  const left = useScreen().box.status?.paper.left_mm;
  const [form, setForm] = useState<Form>(
    () =>
      (unsaved.forms.party as Form) ?? {
        text: '',
        copies: 10,
        mode: 'each',
        choice: { module: 'maze' },
        seed: freshSeed(),
        from: 1,
      },
  );
  const change = (part: Partial<Form>): void => {
    unsaved.forms.party = { ...form, ...part };
    setForm({ ...form, ...part });
  };
  const { text, copies, mode, choice, seed, from = 1 } = form;
  const { names, problem } = useMemo(() => namesIn(text), [text]);
  const plan = { press: { ...choice, seed }, names, copies: names ? 1 : copies, mode, skip: Number(from) - 1 };
  useLayoutEffect(() => look({ batch: plan }), [form]);
  useLayoutEffect(() => {
    if (batch?.state === 'stopped' && unsaved.forms.party) change({ from: batch.done + 1 });
    if (batch?.state === 'done') {
      setForm((old) => ({ ...old, from: 1, seed: freshSeed() }));
      delete unsaved.forms.party;
    }
  }, [batch?.state]);

  const pick = async (file: File): Promise<undefined> => {
    if (file.size > MAX_FILE_BYTES) throw new Error(t('That file is too large for a list of names.'));
    const list = readNames(decodeText(new Uint8Array(await file.arrayBuffer())));
    change({
      text: list.map((name) => (/[,;"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name)).join('\n'),
      from: 1,
    });
  };
  const start = async (): Promise<undefined> => {
    if (Object.keys(draft).length > 0) throw new Error(t('Save or cancel your other changes first.'));
    change({});
    await ask('POST', 'owner/batch', plan);
  };
  const isRunning = batch?.state === 'printing' || batch?.state === 'waiting';
  const totalMm = (preview as BatchPreview | undefined)?.totalMm;
  const paper = totalMm
    ? `${t('It takes about {metres} m of paper.', { metres: decimal(totalMm / 1000, 1) })} ${typeof left === 'number' && totalMm > left ? t('Have another roll ready.') : ''}`
    : '…';
  return (
    <>
      <Setting
        title={t('Names')}
        help={
          problem ?? (names ? `${names.length}: ${names.join(' · ')}` : t('Paste them. The box does not keep them.'))
        }
      >
        <TextInput label={t('Names')} long value={text} onChange={(next) => change({ text: next, from: 1 })} />
        <PickFile
          label={t('Choose a CSV file')}
          accept=".csv,.tsv,.txt,text/*"
          onPick={(file) => act(() => pick(file))}
        />
      </Setting>
      {names ? (
        <Select
          label={t('Who gets what')}
          value={mode}
          choices={MODES.map(([key, title]) => [key, t(title)] as const)}
          onChange={(next) => change({ mode: next })}
        />
      ) : (
        <Setting title={t('Or this many copies')} beside>
          <NumberInput
            label={t('Copies')}
            min={1}
            max={MAX_NAMES}
            value={copies}
            onChange={(next) => change({ copies: next })}
          />
        </Setting>
      )}
      <Setting title={batch ? progressInWords(batch) : t('Ready')} help={isRunning ? undefined : paper}>
        {isRunning && <progress aria-label={t('Printed so far')} max={batch.total} value={batch.done} />}
        <div class="actions">
          <Button
            icon="print"
            label={plan.skip > 0 ? t('Carry on') : t('Print them')}
            look="hot"
            once
            disabled={isRunning || !totalMm || !!problem}
            onClick={() => act(start)}
          />
          <Button
            icon="close"
            label={t('Stop')}
            disabled={!isRunning}
            onClick={() => act(() => ask('POST', 'owner/batch/stop').then(() => undefined))}
          />
        </div>
      </Setting>
      <More title={t('What prints, and from where')}>
        <Setting title={t('Begin at number')} help={names?.[plan.skip]} beside>
          <NumberInput
            label={t('Begin at number')}
            min={1}
            value={form.from}
            onChange={(next) => change({ from: next })}
          />
        </Setting>
        <ChoiceForm value={choice} onChange={(next) => change({ choice: next })} />
      </More>
    </>
  );
}
