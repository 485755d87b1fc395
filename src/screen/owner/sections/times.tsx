import type { JSX } from 'preact';
import type { Preview } from '../../../api/owner.js';
import { locale, t } from '../../../base/i18n.js';
import { type Table, valueAt } from '../../../base/tables.js';
import { Button } from '../../parts/button.js';
import { useOwner } from '../context.js';
import { ChoiceForm, FormGroup } from '../controls/choice.js';
import { type Input, NumberInput, Switch, TimeInput } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';
import { cronOf, DAYS, dayName, readWeekly, type Weekly, weeklyInWords } from '../weekly.js';
import { ClockSetting } from './clock.js';
import { TimeZoneOffer, TimeZoneQuestion, TimeZoneSetting } from './time-zone.js';

const FIRST_SCHEDULE = { cron: '30 7 * * 1-5' };
const FIRST_QUIET_HOURS = '20:00-07:00';

function nextInWords(times: Preview['next'][number] | undefined): string {
  const day = new Intl.DateTimeFormat(locale(), { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' });
  if (!times) return t('Next: …');
  const list = times.map(({ at }) => `${day.format(new Date(at.slice(0, 10)))} ${at.slice(11, 16)}`).join(', ');
  const quiet = times.some((time) => time.quiet) ? ` ${t('Nothing prints in the quiet hours.')}` : '';
  return t('Next: {list}.', { list: list || t('never') }) + quiet;
}

function WeeklyInput({ value, onChange }: Omit<Input<Weekly>, 'label'>): JSX.Element {
  const flip = (one: number): void => {
    const days = [...DAYS.keys()].filter((day) => value.days.includes(day) !== (day === one));
    if (days.length > 0) onChange({ ...value, days });
  };
  return (
    <>
      <div class="days">
        {DAYS.map((day, i) => (
          <Button key={day} label={dayName(i, 'short')} on={value.days.includes(i)} onClick={() => flip(i)} />
        ))}
      </div>
      <Setting title={t('At')} beside>
        <TimeInput label={t('At')} value={value.time} onChange={(time) => onChange({ ...value, time })} />
      </Setting>
    </>
  );
}

function Schedules(): JSX.Element {
  const { get, set, preview } = useOwner();
  const path = ['schedule'];
  const schedules = get(path) as (Table & { cron: string })[];
  return (
    <Setting title={t('Print without a press')} path={path}>
      {schedules.map(({ cron, ...choice }, i) => {
        const weekly = readWeekly(cron);
        return (
          <FormGroup
            key={i}
            title={weekly ? weeklyInWords(weekly) : t('By the rule "{cron}"', { cron })}
            shows={choice}
          >
            {weekly && (
              <WeeklyInput
                value={weekly}
                onChange={(next) => set(path, schedules.with(i, { cron: cronOf(next), ...choice }))}
              />
            )}
            <p class="help next">{nextInWords(preview?.next[i])}</p>
            <ChoiceForm value={choice} onChange={(next) => set(path, schedules.with(i, { cron, ...next }))} />
            <Button icon="close" label={t('Remove this time')} onClick={() => set(path, schedules.toSpliced(i, 1))} />
          </FormGroup>
        );
      })}
      <Button icon="plus" label={t('Add a time')} onClick={() => set(path, [...schedules, FIRST_SCHEDULE])} />
    </Setting>
  );
}

function Times(): JSX.Element {
  const { get, set } = useOwner();
  const quiet = ['presses', 'quiet_hours'];
  const [from, until] = (get(quiet) as string | undefined)?.split(/[-–]/) ?? [];
  return (
    <>
      <TimeZoneOffer />
      <ClockSetting />
      <Schedules />
      <Setting title={t('Quiet hours')} help={t('Nothing prints during these hours.')} path={quiet} beside>
        <Switch
          label={t('Quiet hours')}
          value={from !== undefined}
          onChange={(on) => set(quiet, on ? FIRST_QUIET_HOURS : undefined)}
        />
        {from !== undefined && (
          <div class="span">
            {t('from')}{' '}
            <TimeInput
              label={t('Quiet from')}
              value={from}
              onChange={(time) => set(quiet, `${time}-${until.trim()}`)}
            />
            {t('until')}{' '}
            <TimeInput
              label={t('Quiet until')}
              value={until}
              onChange={(time) => set(quiet, `${from.trim()}-${time}`)}
            />
          </div>
        )}
      </Setting>
    </>
  );
}

export function TimesForm(): JSX.Element {
  const { get, set, page } = useOwner();
  const limit = ['presses', 'per_hour'];
  const { timezone, schedule, presses } = page.settings as { timezone?: string; schedule: unknown[]; presses: Table };
  const needsZone = !timezone && schedule.length === 0 && !presses.quiet_hours;
  return (
    <>
      {needsZone ? <TimeZoneQuestion /> : <Times />}
      <Setting
        title={t('Receipts an hour')}
        help={t('The most that can print in an hour. 0 means no limit.')}
        path={limit}
        beside
      >
        <NumberInput
          label={t('Receipts an hour')}
          min={0}
          step={10}
          usual={valueAt(page.under, limit) as number}
          units={{ receipt: 1, 'an hour': 1, 'per hour': 1, 'receipts an hour': 1, '/h': 1 }}
          value={get(limit) as number}
          onChange={(most) => set(limit, most)}
        />
      </Setting>
      {!needsZone && <TimeZoneSetting />}
    </>
  );
}
