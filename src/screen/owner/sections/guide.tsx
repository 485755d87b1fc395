import type { JSX } from 'preact';
import { msg, t } from '../../../base/i18n.js';
import type { GuideAnswer, GuideStep, Sight } from '../../../base/printer-guide.js';
import { useScreen } from '../../context.js';
import { Button } from '../../parts/button.js';
import { stateInWords } from '../../parts/printer-state.js';
import type { Outcome } from '../../state/actions.js';
import { putDraft, useDraft } from '../../state/drafts.js';
import { ActionButton, saveSettings } from '../actions.js';
import { command } from '../client.js';
import { useOwner } from '../context.js';
import { Select } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';
import { SamplePicture } from './sample-picture.js';

const DRAFT = 'printer guide';
const TITLES: Record<Sight, string> = {
  nothing: msg('Nothing'),
  garbage: msg('Garbage'),
  'half-size': msg('Half size'),
  'right-missing': msg('The right side is missing'),
  'right-blank': msg('The long arrow stops short'),
  pale: msg('Too pale or streaky'),
  dark: msg('The lines run together'),
  'end-inside': msg('The end is left inside'),
  'not-cut': msg('Its cutter did not cut'),
};
/** Answers that cannot both be true. Nothing goes with the first two. */
const OPPOSITES: Sight[][] = [
  ['right-missing', 'right-blank'],
  ['pale', 'dark'],
];

/** Her answer so far, and the printer that it is about. */
type Form = GuideAnswer & { step: GuideStep; uri: string | undefined };

function withSight(seen: Sight[], sight: Sight): Sight[] {
  const isAlone = (each: Sight): boolean => each === 'nothing' || each === 'garbage';
  const isOpposite = (each: Sight): boolean => OPPOSITES.some((pair) => pair.includes(each) && pair.includes(sight));
  if (seen.includes(sight)) return seen.filter((each) => each !== sight);
  return [...seen.filter((each) => !isAlone(each) && !isAlone(sight) && !isOpposite(each)), sight];
}

/** Sets up the printer by samples. Nothing is saved until one looks right, so she can leave at any step. */
export function GuideForm(): JSX.Element {
  const { draft } = useOwner();
  const { box, openSection } = useScreen();
  const [kept, setForm] = useDraft<Form | undefined>(DRAFT, undefined, 'choice');
  const form = kept?.uri === box.status?.printer.uri && !draft.printer ? kept : undefined;
  const words = stateInWords(box);

  const printSample = async (): Promise<Outcome> => {
    if (draft.printer) await saveSettings('').then(({ afterwards }) => afterwards?.());
    const step = await command<GuideStep>('owner/sample', form ?? {});
    return { afterwards: () => putDraft(DRAFT, { step, seen: [], uri: box.status?.printer.uri }, 'choice') };
  };
  const trouble = words?.waits && <p class="ask note">{`${words.short}. ${words.advice}`}</p>;
  if (!form)
    return (
      <div class="guide start">
        <SamplePicture sight="right" />
        <p>
          {t(
            'Put in a roll and switch the printer on. The box prints a short sample, which should look like this, and asks what you see.',
          )}
        </p>
        {trouble}
        <ActionButton
          icon="print"
          label={draft.printer ? t('Save, and print a sample') : t('Print a sample')}
          look="hot"
          run={printSample}
        />
      </div>
    );

  const { step, seen } = form;
  const finish = async (): Promise<Outcome> => {
    const saved = await saveSettings(t('The printer is set up.'), { printer: step.settings });
    const afterwards = (): void => {
      saved.afterwards?.();
      putDraft(DRAFT, undefined);
      openSection('printer');
    };
    return { ...saved, afterwards };
  };
  return (
    <div key={step.number} class="guide">
      <div class="start">
        <SamplePicture sight="right" />
        <p>
          <b>{t('Does sample {number} look like this?', { number: step.number })}</b>{' '}
          {t(
            'The long arrow touches both edges, and the square is about 1 cm wide. On wide paper, the rest keeps to the left.',
          )}
        </p>
        <ActionButton icon="check" label={t('It looks right')} look="primary" disabled={seen.length > 0} run={finish} />
      </div>
      {step.advice && <p class="ask note">{t(step.advice)}</p>}
      {trouble}
      <b>{t('If not, tap all that you see.')}</b>
      <div class="sights">
        {step.sights.map((sight) => (
          <button
            key={sight}
            type="button"
            aria-pressed={seen.includes(sight)}
            onClick={() => setForm({ ...form, seen: withSight(seen, sight) })}
          >
            <SamplePicture sight={sight} />
            {t(TITLES[sight])}
          </button>
        ))}
      </div>
      {seen.includes('right-missing') && step.widths.length > 1 && (
        <Setting title={t('The largest number that has its arrow')} beside>
          <Select<number | undefined>
            label={t('The largest number that has its arrow')}
            value={form.width}
            choices={[[undefined, '…'], ...step.widths.map((width) => [width, String(width)] as const)]}
            onChange={(width) => setForm({ ...form, width })}
          />
        </Setting>
      )}
      <div class="actions">
        <ActionButton
          icon="print"
          label={t('Print the next sample')}
          look="hot"
          disabled={seen.length === 0}
          run={printSample}
        />
        <Button label={t('Start again')} onClick={() => setForm(undefined)} />
      </div>
    </div>
  );
}
