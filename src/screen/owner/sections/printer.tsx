import type { JSX } from 'preact';
import type { Finding } from '../../../api/owner.js';
import type { ReceiptRecord } from '../../../api/public.js';
import { Fault, InputError } from '../../../base/errors.js';
import { t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import { valueAt } from '../../../base/tables.js';
import { useScreen } from '../../context.js';
import { Icon } from '../../parts/icon.js';
import { stateInWords } from '../../parts/printer-state.js';
import { TextInput } from '../../parts/text-input.js';
import { currentResult, type Outcome } from '../../state/actions.js';
import { ActionButton } from '../actions.js';
import { ask, command } from '../client.js';
import { useOwner } from '../context.js';
import { Select, Switch } from '../controls/inputs.js';
import { More, Setting } from '../controls/setting.js';

const NETWORK = 'tcp://';
const BAUD_RATES = [9600, 19_200, 38_400, 57_600, 115_200];

function Which(): JSX.Element {
  const { get, set, page } = useOwner();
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
        onChange={(next) => set(path, next === under ? null : next)}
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

function Pick({ title, name, choices }: { title: string; name: string; choices: [unknown, string][] }): JSX.Element {
  const { get, set } = useOwner();
  const path = ['printer', name];
  return (
    <Setting title={title} path={path}>
      <Select<unknown>
        label={title}
        value={get(path)}
        choices={[[undefined, t('Let the box decide')], ...choices]}
        onChange={(value) => set(path, value)}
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

function Findings({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <ul class="findings" aria-label={t('What the check found')}>
      {findings
        .toSorted((a, b) => Number(b.level === 'fail') - Number(a.level === 'fail'))
        .map((finding, i) => (
          <li key={i} class={finding.level}>
            <Icon name={{ ok: 'check' as const, note: 'hint' as const, fail: 'alert' as const }[finding.level]} />
            <p>
              <b>{t(finding.topic)}</b> {t(finding.phrase)}
              {finding.level === 'fail' && (
                <small>
                  {t(finding.advice ?? phrase('The fix, for whoever set up the box:'))} <code>{finding.command}</code>
                </small>
              )}
            </p>
          </li>
        ))}
    </ul>
  );
}

export function PrinterForm(): JSX.Element {
  const { get, page, draft } = useOwner();
  const { box } = useScreen();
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
      <Pick title={t("The paper's width")} name="paper" choices={[58, 80].map((mm) => [mm, `${mm} mm`])} />
      {/^(serial:|\/dev\/(serial|tty))/.test(String(get(['printer', 'uri']))) && (
        <Pick
          title={t("The cable's speed")}
          name="baud"
          choices={BAUD_RATES.map((baud) => [baud, t('{baud} baud', { baud })])}
        />
      )}
      <More title={t('More options')}>
        <Pick title={t('Its model')} name="profile" choices={page.profiles.map((name) => [name, name])} />
        <Toggle title={t('Upside down')} name="upside_down" help={t('For a printer that is mounted upside down.')} />
        <Toggle title={t('Draft')} name="draft" help={t('Prints less finely, and faster on a slow cable.')} />
      </More>
      {/* The advice comes and goes by itself, so it lies under the buttons, where it cannot move them. */}
      <Setting title={words?.short ?? t('The printer')}>
        <div class="actions">
          <ActionButton icon="print" label={t('Test page')} run={printTestPage} about={facts} />
          <ActionButton icon="solvers" label={t('Check the box')} run={check} about={facts} />
        </div>
      </Setting>
      {words?.advice && <p class="help">{words.advice}</p>}
      {findings && <Findings findings={findings} />}
    </>
  );
}
