import type { JSX } from 'preact';
import { msg, t } from '../../../base/i18n.js';
import type { Table } from '../../../base/tables.js';
import { Button } from '../../parts/button.js';
import { useOwner } from '../context.js';
import { ChoiceForm, FormGroup } from '../controls/choice.js';
import { NumberInput } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';

const FIRST_PRIZE = { every: 25, module: 'note', text: msg('You have won! Take this to the desk.') };
const PATH = ['prizes'];

export function PrizesForm(): JSX.Element {
  const { get, set, setPreviewRequest } = useOwner();
  const prizes = get(PATH) as Table[];
  const put = (i: number, { every, ...choice }: Table): void => {
    set(PATH, prizes.toSpliced(i, 1, { every, ...choice }));
    setPreviewRequest({ ...choice, prize: true });
  };
  return (
    <Setting
      title={t('Prizes')}
      help={t(
        'A prize ticket prints after every so many presses, each with its own number. Answer keys and reprints do not count as presses.',
      )}
      path={PATH}
    >
      {prizes.map(({ every, ...choice }, i) => (
        <FormGroup
          key={i}
          title={t('After every {every} presses', { every: String(every ?? '…') })}
          shows={{ ...choice, prize: true }}
        >
          <Setting title={t('Presses')} beside>
            <NumberInput
              label={t('Presses')}
              min={1}
              value={every as number}
              onChange={(next) => put(i, { ...choice, every: next })}
            />
          </Setting>
          <ChoiceForm value={choice} onChange={(next) => put(i, { ...next, every })} />
          <Button icon="close" label={t('Remove this prize')} once onClick={() => set(PATH, prizes.toSpliced(i, 1))} />
        </FormGroup>
      ))}
      <Button
        icon="plus"
        label={t('Add a prize')}
        onClick={() => put(prizes.length, { ...FIRST_PRIZE, text: t(FIRST_PRIZE.text) })}
      />
    </Setting>
  );
}
