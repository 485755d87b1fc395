import type { JSX } from 'preact';
import type { ModuleForm } from '../../../api/owner.js';
import { t } from '../../../base/i18n.js';
import type { Table } from '../../../base/tables.js';
import { useScreen } from '../../context.js';
import { inOrder } from '../../modules.js';
import { useOwner } from '../context.js';
import { ChoiceForm, FormGroup } from '../controls/choice.js';
import { NumberInput, Switch } from '../controls/inputs.js';
import { Fields } from '../controls/options.js';
import { Setting } from '../controls/setting.js';
import { Audience, ONLY_MODULE } from './audience.js';

function shareInWords(weight: number, total: number): string {
  if (weight === 0) return t('The button never prints it.');
  return weight === total
    ? t('The button always prints it.')
    : t('{percent}% of presses', { percent: Math.round((100 * weight) / total) });
}

function Modules(): JSX.Element {
  const state = useOwner();
  const only = state.page.modules.find(({ id }) => id === state.get(ONLY_MODULE));
  const weightOf = ({ id, weight }: ModuleForm): number =>
    only ? Number(id === only.id) : Number(state.get(['modules', id, 'weight']) ?? weight) || 0;
  const total = state.page.modules.reduce((sum, module) => sum + weightOf(module), 0);
  const modules = inOrder(state.page.modules);
  return (
    <>
      {only && (
        <Setting
          title={t('Only {title}', { title: t(only.title) })}
          help={t('The button prints nothing else. Your numbers below apply again when you turn this off.')}
          path={ONLY_MODULE}
          beside
        >
          <Switch
            label={t('Only {title}', { title: t(only.title) })}
            value
            onChange={() => state.set(ONLY_MODULE, undefined)}
          />
        </Setting>
      )}
      {modules.map((module) => {
        const path = ['modules', module.id, 'weight'];
        return (
          <FormGroup key={module.id} title={t(module.title)} shows={{ module: module.id }}>
            <Setting title={t('How often')} help={shareInWords(weightOf(module), total)} path={path} beside>
              <NumberInput
                label={t('How often')}
                min={0}
                usual={module.weight}
                value={state.get(path) as number}
                onChange={(weight) => state.set(path, weight)}
              />
            </Setting>
            <Fields fields={module.fields} store={state} path={['modules', module.id]} own />
          </FormGroup>
        );
      })}
    </>
  );
}

function FurtherButtons(): JSX.Element | null {
  const { get, set, page } = useOwner();
  const buttons = get(['buttons']) as Table[];
  // A button that she has wired keeps its pin.
  const standard = buttons.map(
    ({ pin }) => (page.under.buttons as Table[]).find((each) => each.pin === pin) ?? { pin },
  );
  return buttons.length === 0 ? null : (
    <Setting title={t('Further buttons')} path={['buttons']} standard={standard}>
      {buttons.map(({ pin, ...choice }, i) => (
        <FormGroup
          key={pin}
          title={t('Button {number}, on GPIO {pin}', { number: i + 2, pin: Number(pin) })}
          shows={choice}
        >
          <ChoiceForm value={choice} onChange={(next) => set(['buttons'], buttons.with(i, { ...next, pin }))} />
        </FormGroup>
      ))}
    </Setting>
  );
}

function Dial(): JSX.Element | null {
  const { get, set } = useOwner();
  const now = useScreen().box.status?.button.dial;
  const pins = get(['dial', 'pins']) as number[] | undefined;
  const path = ['dial', 'choices'];
  if (!pins?.length) return null;
  const choices = [...pins, null].map((_, i) => (get(path) as Table[] | undefined)?.[i] ?? {});
  return (
    <Setting
      title={t('The dial')}
      help={`${t('It chooses what the main button prints.')} ${now ? t('It is turned to {now}.', { now }) : ''}`}
      path={path}
    >
      {choices.map((choice, i) => (
        <FormGroup
          key={i}
          title={i < pins.length ? t('Position {number}', { number: i + 1 }) : t('Any other position')}
          shows={choice}
        >
          <ChoiceForm value={choice} onChange={(next) => set(path, choices.with(i, next))} />
        </FormGroup>
      ))}
    </Setting>
  );
}

export function ButtonForm(): JSX.Element {
  return (
    <>
      <Audience />
      <Modules />
      <FurtherButtons />
      <Dial />
    </>
  );
}
