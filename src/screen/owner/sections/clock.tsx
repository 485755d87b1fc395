import type { JSX } from 'preact';
import { locale, t } from '../../../base/i18n.js';
import { localTime } from '../../../base/local-time.js';
import { IS_KIOSK } from '../../address.js';
import { useScreen } from '../../context.js';
import { Button } from '../../parts/button.js';
import { useDraft } from '../../state/drafts.js';
import { ActionButton } from '../actions.js';
import { command } from '../client.js';
import { useOwner } from '../context.js';
import { Select, TimeInput } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';

/** The days that the display offers, counted from the one that the box believes. An unset clock is behind. */
const DAYS = { before: 2, after: 400 };
const DAY_MS = 86_400_000;

function dateInWords(date: Date): string {
  return date.toLocaleDateString(locale(), { dateStyle: 'full', timeZone: 'UTC' });
}

/** The box's time zone, and its time there as `localTime` gives it. */
function useBoxTime(): { zone: string; time: string; trusted: boolean } {
  const { page } = useOwner();
  const { now, trusted } = (useScreen().box.status ?? page.status).clock;
  const zone = String(page.settings.timezone ?? page.systemTimeZone);
  return { zone, time: localTime(new Date(now), zone), trusted };
}

function inWords(time: string): string {
  return `${dateInWords(new Date(time.slice(0, 10)))}, ${time.slice(11, 16)}`;
}

/** The moment at which a zone's clocks show a time. The second round corrects for summer time. */
function momentOf(time: string, zone: string): Date {
  const wanted = Date.parse(`${time}Z`);
  const nearer = (guess: number): number => guess + wanted - Date.parse(`${localTime(new Date(guess), zone)}Z`);
  return new Date(nearer(nearer(wanted)));
}

function SetFromPhone(): JSX.Element {
  const set = async (): Promise<string> => {
    await command('owner/clock', { now: new Date().toISOString() });
    return t('The clock is set.');
  };
  return <ActionButton icon="clock" label={t('Set the clock from this phone')} look="primary" run={set} />;
}

/** For the box's own display, whose browser has only the box's clock. */
function SetByHand(): JSX.Element {
  const { zone, time } = useBoxTime();
  const [[day, minute], choose] = useDraft('clock', [time.slice(0, 10), time.slice(11, 16)], 'choice');
  const days = Array.from({ length: DAYS.before + DAYS.after }, (_, i) => {
    const date = new Date(Date.parse(time.slice(0, 10)) + (i - DAYS.before) * DAY_MS);
    return [date.toISOString().slice(0, 10), dateInWords(date)] as const;
  });
  const set = async (): Promise<string> => {
    await command('owner/clock', { now: momentOf(`${day} ${minute}`, zone).toISOString() });
    return t('The clock is set.');
  };
  return (
    <div class="actions">
      <Select label={t('Today')} value={day} choices={days} onChange={(next) => choose([next, minute])} />
      <TimeInput label={t('The time')} value={minute} onChange={(next) => choose([day, next])} />
      <ActionButton icon="clock" label={t('Set the clock')} run={set} />
    </div>
  );
}

/** Shown after a login, if the clock is not set. */
export function ClockOffer({ openTimes }: { openTimes(): void }): JSX.Element | null {
  const { time, trusted } = useBoxTime();
  return trusted ? null : (
    <>
      <p class="ask note">{t('The clock is not set. It says {time}.', { time: inWords(time) })}</p>
      {IS_KIOSK ? <Button icon="clock" label={t('Set the clock')} onClick={openTimes} /> : <SetFromPhone />}
    </>
  );
}

export function ClockSetting(): JSX.Element {
  const { time, trusted } = useBoxTime();
  const help = trusted
    ? inWords(time)
    : t(
        'It says {time}, and is not set. Until it is, there are no quiet hours and nothing prints by itself. To keep its time when it is unplugged, the box needs the internet or a clock battery.',
        { time: inWords(time) },
      );
  return (
    <Setting title={t("The box's clock")} help={help}>
      {!trusted && (IS_KIOSK ? <SetByHand /> : <SetFromPhone />)}
    </Setting>
  );
}
