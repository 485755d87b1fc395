import type { JSX } from 'preact';
import { OWN_RECEIPTS } from '../../../api/own-receipts.js';
import type { Count } from '../../../api/public.js';
import { decimal, msg, t } from '../../../base/i18n.js';
import { useScreen } from '../../context.js';
import type { Outcome } from '../../state/actions.js';
import { draftOf, putDraft, useDraft } from '../../state/drafts.js';
import { ActionButton } from '../actions.js';
import { command } from '../client.js';
import { useOwner } from '../context.js';
import { NeedsFiles, SaveFile } from '../controls/files.js';
import { NumberInput, Select } from '../controls/inputs.js';
import { METRES } from '../controls/read-number.js';
import { Setting } from '../controls/setting.js';
import { useOwnersData } from '../live.js';

const DRAFT = 'roll';
const USUAL_METRES = 10;
const GROUPS = { day: msg('Day'), month: msg('Month'), module: msg('Kind'), level: msg('Level') };

function metresOf(mm: number): string {
  return `${decimal(mm / 1000, 1)} m`;
}

function RollGauge(): JSX.Element | null {
  const { box } = useScreen();
  const paper = box.status?.paper;
  const [metres, setMetres] = useDraft<number | string | undefined>(DRAFT, undefined);
  if (!paper) return null;
  const { used_mm, left_mm, roll_mm, low } = paper;
  const usual = roll_mm === null ? USUAL_METRES : roll_mm / 1000;
  const replace = async (): Promise<Outcome> => {
    await command('owner/new-roll', { metres: metres ?? usual });
    return {
      text: t('The box is counting from the start of the roll.'),
      afterwards: () => draftOf(DRAFT) === metres && putDraft(DRAFT, undefined),
    };
  };
  return (
    <section class="card" aria-label={t('The roll')}>
      <h2>
        {box.status?.printer.state === 'paper-out'
          ? t('Out of paper')
          : left_mm === null
            ? t('{length} used', { length: metresOf(used_mm) })
            : t('About {length} left', { length: metresOf(left_mm) })}
      </h2>
      <progress class={low ? 'low' : ''} aria-label={t('Paper left')} max={roll_mm ?? 1} value={left_mm ?? 0} />
      <Setting
        title={t("A roll's metres")}
        help={t('The length is printed on the wrapper. With it, the box warns you before the paper runs out.')}
        beside
      >
        <NumberInput
          label={t("A roll's metres")}
          min={1}
          max={500}
          units={METRES}
          usual={usual}
          value={metres}
          onChange={setMetres}
        />
      </Setting>
      <ActionButton
        icon="reset"
        label={t('A new roll went in')}
        look="primary"
        run={replace}
        about={() => box.status?.printer.state}
      />
    </section>
  );
}

function Counts({ counts }: { counts: Count[] }): JSX.Element {
  const { modules } = useOwner().page;
  const years = [...new Set(counts.map(({ day }) => day.slice(0, 4)))].filter(Boolean).reverse();
  // Receipts with no date are in no year, so they show only among all.
  const [year, setYear] = useDraft('year', counts.some(({ day }) => !day) ? '' : years[0], 'choice');
  const [group, setGroup] = useDraft<keyof typeof GROUPS>('counted by', 'day', 'choice');
  const rows = new Map<string, { rank: number; receipts: number; mm: number }>();
  const chosen = counts.filter(({ day }) => day.startsWith(year)).reverse();
  for (const { day, module: id, level, receipts, mm } of chosen) {
    const module = modules.find((each) => each.id === id);
    const title = t(module?.title ?? OWN_RECEIPTS[id] ?? id);
    const name =
      { day, month: day.slice(0, 7), module: title, level: level ? `${title}: ${t(level)}` : title }[group] ||
      t('Clock not set');
    const rank =
      group === 'level'
        ? modules.flatMap((each) => ['', ...each.words].map((word) => `${each.id} ${word}`)).indexOf(`${id} ${level}`)
        : 0;
    const row = rows.get(name) ?? { rank, receipts: 0, mm: 0 };
    rows.set(name, { rank, receipts: row.receipts + receipts, mm: row.mm + mm });
  }
  const total = (key: 'receipts' | 'mm'): number => chosen.reduce((sum, count) => sum + count[key], 0);
  const line = (name: string, receipts: number, mm: number): JSX.Element => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>{receipts}</td>
      <td>{metresOf(mm)}</td>
    </tr>
  );
  return (
    <>
      <div class="span">
        {t('in')}{' '}
        <Select
          label={t('Year')}
          value={year}
          choices={[...years.map((each) => [each, each] as const), ['', t('All years')]]}
          onChange={setYear}
        />
        {t('by')}{' '}
        <Select
          label={t('Counted by')}
          value={group}
          choices={Object.entries(GROUPS).map(([key, title]) => [key as typeof group, t(title)] as const)}
          onChange={setGroup}
        />
      </div>
      <table class="chart">
        <thead>
          <tr>
            <th>{t(GROUPS[group])}</th>
            <th>{t('Receipts')}</th>
            <th>{t('Paper')}</th>
          </tr>
        </thead>
        <tbody>
          {line(t('In all'), total('receipts'), total('mm'))}
          {[...rows]
            .sort(([, a], [, b]) => a.rank - b.rank)
            .map(([name, { receipts, mm }]) => line(name, receipts, mm))}
        </tbody>
      </table>
    </>
  );
}

export function PaperForm(): JSX.Element {
  const counts = useOwnersData('counts');
  return (
    <div class="halves">
      <RollGauge />
      <section class="card" aria-label={t('Receipts')}>
        <h2>{t('Receipts')}</h2>
        <SaveFile label={t('Save as a spreadsheet (CSV)')} route="owner/counts.csv" name="mazebox-receipts.csv" />
        <NeedsFiles />
        {counts && (counts.length > 0 ? <Counts counts={counts} /> : <p class="help">{t('None has printed yet.')}</p>)}
      </section>
    </div>
  );
}
