import type { JSX } from 'preact';
import type { Finding } from '../../../api/owner.js';
import type { ReceiptRecord } from '../../../api/public.js';
import { Fault, InputError } from '../../../base/errors.js';
import { t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import { HEAD_WIDTHS, HEATS } from '../../../base/printer-guide.js';
import { valueAt } from '../../../base/tables.js';
import { useScreen } from '../../context.js';
import { Button } from '../../parts/button.js';
import { stateInWords } from '../../parts/printer-state.js';
import { TextInput } from '../../parts/text-input.js';
import { currentResult, type Outcome } from '../../state/actions.js';
import { ActionButton } from '../actions.js';
import { ask, command } from '../client.js';
import { type OwnerState, useOwner } from '../context.js';
import { NeedsFiles, SaveFile } from '../controls/files.js';
import { NumberInput, Select, Switch } from '../controls/inputs.js';
import { More, Setting } from '../controls/setting.js';
import { Findings } from './check.js';

const NETWORK = 'tcp://';
const BAUD_RATES = [9600, 19_200, 38_400, 57_600, 115_200];

const DIALECTS: [string, string][] = [
  ['escpos', 'ESC/POS'],
  ['star-graphic', 'Star TSP100'],
  ['starprnt', 'StarPRNT'],
];
/** They suit one printer, so they go when she chooses another. */
const FOUND_BY_GUIDE = [
  'baud',
  'dialect',
  'images',
  'dots',
  'dpi',
  'heat',
  'draft',
  'double_rows',
  'feed_mm',
  'cutter',
];

function forget({ page, set }: OwnerState, names: readonly string[]): void {
  for (const { path, origin } of page.origins)
    if (origin === 'page' && path[0] === 'printer' && names.includes(path[1])) set(path, null);
}

function Which(): JSX.Element {
  const state = useOwner();
  const { get, set, page } = state;
  const path = ['printer', 'uri'];
  const [uri, under] = [get(path), valueAt(page.under, path)] as (string | undefined)[];
  const isNetwork = uri?.startsWith(NETWORK);
  const found = page.printers.map((each) => [each.uri, t(each.title)] as const);
  const given =
    under === undefined ? t('A USB printer if there is one') : under === 'usb' ? t('The USB printer') : under;
  const choices = [
    ...(under?.startsWith(NETWORK) || found.some(([each]) => each === under) ? [] : [[under, given] as const]),
    ...found,
    [NETWORK, t('A printer on the network')] as const,
  ];
  return (
    <Setting title={t('Which printer')} path={path}>
      <Select
        label={t('Which printer')}
        value={isNetwork ? NETWORK : uri}
        choices={choices}
        onChange={(next) => {
          forget(state, FOUND_BY_GUIDE);
          set(path, next === under ? null : next);
        }}
      />
      {isNetwork && (
        <TextInput
          label={t('Its address')}
          placeholder={t('Its address, such as 192.168.1.50')}
          value={String(uri).slice(NETWORK.length)}
          onChange={(address) => set(path, NETWORK + address.trim().replace(/^\w+:\/\//, ''))}
        />
      )}
    </Setting>
  );
}

interface PickProps {
  title: string;
  name: string;
  help?: string;
  choices: [unknown, string][];
}

function Pick({ title, name, help, choices }: PickProps): JSX.Element {
  const state = useOwner();
  const { get, set } = state;
  const path = ['printer', name];
  return (
    <Setting title={title} help={help} path={path}>
      <Select<unknown>
        label={title}
        value={get(path)}
        choices={[[undefined, t('Let the box decide')], ...choices]}
        onChange={(value) => {
          // Either of these two sets the width, so choosing one gives up the other.
          if (name === 'paper') forget(state, ['dots', 'dpi']);
          set(path, value);
        }}
      />
    </Setting>
  );
}

function Toggle({ title, name, help }: { title: string; name: string; help: string }): JSX.Element {
  const { get, set } = useOwner();
  const path = ['printer', name];
  return (
    <Setting title={title} help={help} path={path} beside>
      <Switch label={title} value={get(path) === true} onChange={(on) => set(path, on)} />
    </Setting>
  );
}

/** The settings that the guide finds, for those who would rather choose. */
function ByHand(): JSX.Element {
  const { get, set, page } = useOwner();
  const feed = ['printer', 'feed_mm'];
  const darkness = [t('Very light'), t('Light'), t('Medium'), t('Dark'), t('Very dark')];
  return (
    <More title={t('More options')}>
      <Pick title={t('Its model')} name="profile" choices={page.profiles.map((name) => [name, name])} />
      <Pick title={t('Its language')} name="dialect" choices={DIALECTS} />
      <Pick
        title={t('Kind of image')}
        name="images"
        choices={[
          ['raster', t('Rows')],
          ['column', t('Columns')],
        ]}
      />
      <Pick title={t('Width in dots')} name="dots" choices={HEAD_WIDTHS.map((dots) => [dots, String(dots)])} />
      <Pick title={t('Darkness')} name="heat" choices={HEATS.map((heat, i) => [heat, darkness[i]])} />
      <Pick
        title={t('Cut the paper')}
        name="cutter"
        choices={[
          [true, t('On')],
          [false, t('Off')],
        ]}
      />
      <Setting title={t('Millimetres to feed at the end')} path={feed} beside>
        <NumberInput
          label={t('Millimetres to feed at the end')}
          min={0}
          max={60}
          value={get(feed) as number}
          onChange={(mm) => set(feed, mm)}
        />
      </Setting>
      <Toggle title={t('Upside down')} name="upside_down" help={t('For a printer that is mounted upside down.')} />
      <Pick
        title={t('Draft')}
        help={t('Prints less finely, and faster on a slow cable.')}
        name="draft"
        choices={[
          [true, t('On')],
          [false, t('Off')],
        ]}
      />
    </More>
  );
}

export function PrinterForm(): JSX.Element {
  const { get, draft } = useOwner();
  const { box, openSection } = useScreen();
  const words = stateInWords(box);
  const findings = currentResult()?.details as Finding[] | undefined;
  const facts = (): unknown => [
    box.status?.printer.state,
    box.status?.button.state,
    box.status?.failing,
    box.status?.paper.low,
  ];
  const printTestPage = async (): Promise<Outcome | string> => {
    if (draft.printer) throw new InputError(phrase('Save first, so that the test page tries the new settings.'));
    if (words?.waits) return { text: `${words.short}. ${words.advice}`, problem: true };
    const { phrase: cause } = await command<ReceiptRecord>('owner/test-page');
    if (cause) throw new Fault(cause);
    return t('The test page has gone to the printer.');
  };
  const check = async (): Promise<Outcome> => {
    const found = await ask<Finding[]>('GET', 'owner/doctor');
    const text = found.some(({ level }) => level === 'fail') ? t('Something needs fixing.') : t('All is well.');
    return { text, details: found };
  };
  return (
    <>
      <Which />
      <Setting
        title={t('A new printer, or receipts that look wrong?')}
        help={t('The box prints a short sample, and asks what you see.')}
      >
        <Button icon="hint" label={t('Set up the printer')} look="primary" onClick={() => openSection('guide')} />
      </Setting>
      <Pick title={t("The paper's width")} name="paper" choices={[58, 80].map((mm) => [mm, `${mm} mm`])} />
      {/^(serial:|\/dev\/(serial|tty))/.test(String(get(['printer', 'uri']))) && (
        <Pick
          title={t("The cable's speed")}
          name="baud"
          choices={BAUD_RATES.map((baud) => [baud, t('{baud} baud', { baud })])}
        />
      )}
      <ByHand />
      {/* The advice comes and goes by itself, so it lies under the buttons, where it cannot move them. */}
      <Setting title={words?.short ?? t('The printer')}>
        <div class="actions">
          <ActionButton icon="print" label={t('Test page')} run={printTestPage} about={facts} />
          <ActionButton icon="solvers" label={t('Check the box')} run={check} about={facts} />
          <SaveFile label={t('Save a report')} route="owner/report" name="mazebox-report.txt" />
        </div>
        <NeedsFiles />
      </Setting>
      {words?.advice && <p class="help">{words.advice}</p>}
      {findings && <Findings findings={findings} />}
    </>
  );
}
