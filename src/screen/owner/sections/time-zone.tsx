import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { msg, t } from '../../../base/i18n.js';
import { deviceTimeZone, keepSameTime } from '../../../base/local-time.js';
import { IS_KIOSK } from '../../address.js';
import type { Outcome } from '../../state/actions.js';
import { useDraft } from '../../state/drafts.js';
import { ActionButton, saveSettings } from '../actions.js';
import { useOwner } from '../context.js';
import { type Input, Select } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';

const REGIONS = [
  msg('Africa'),
  msg('America'),
  msg('Antarctica'),
  msg('Arctic'),
  msg('Asia'),
  msg('Atlantic'),
  msg('Australia'),
  msg('Europe'),
  msg('Indian'),
  msg('Pacific'),
] as string[];

/** Browsers still list these zones under their former names. */
const RENAMED: Record<string, string> = {
  Asmera: 'Asmara',
  Calcutta: 'Kolkata',
  Godthab: 'Nuuk',
  Katmandu: 'Kathmandu',
  Kiev: 'Kyiv',
  Rangoon: 'Yangon',
  Saigon: 'Ho Chi Minh',
};

const inWords = (zone: string): string => zone.replace(/\w+$/, (city) => RENAMED[city] ?? city).replaceAll('_', ' ');

/** Two menus, as one of 400 zones is too long for a finger. The value is undefined until a city is chosen. */
function ZoneInput({ label, value, onChange }: Input<string | undefined>): JSX.Element {
  const zones = Intl.supportedValuesOf('timeZone');
  const [chosenRegion, chooseRegion] = useState<string>();
  const region = chosenRegion ?? value?.split('/')[0];
  const regions = [...new Set(zones.map((zone) => zone.split('/')[0]))];
  const city = value?.split('/')[0] === region ? value : undefined;
  const cities = [...new Set([...zones.filter((zone) => zone.startsWith(`${region}/`)), ...(city ? [city] : [])])];
  const prompt = (shown: unknown, text: string): [undefined, string][] => (shown ? [] : [[undefined, text]]);
  return (
    <div class="actions">
      <Select<string | undefined>
        label={t('{label}: region', { label })}
        value={region}
        choices={[
          ...prompt(region, t('Region…')),
          ...regions.map((each) => [each, REGIONS.includes(each) ? t(each) : each] as const),
        ]}
        onChange={chooseRegion}
      />
      <Select<string | undefined>
        label={label}
        value={city}
        choices={[
          ...prompt(city, t('City…')),
          ...cities
            .map((zone) => [zone, inWords(zone.replace(/^\w+\//, ''))] as const)
            .sort((a, b) => a[1].localeCompare(b[1])),
        ]}
        onChange={(zone) => {
          chooseRegion(undefined);
          onChange(zone);
        }}
      />
    </div>
  );
}

export function TimeZoneSetting(): JSX.Element {
  const { get, set, page } = useOwner();
  const path = ['timezone'];
  return (
    <Setting title={t('Time zone')} path={path}>
      <ZoneInput
        label={t('Time zone')}
        value={String(get(path) ?? page.systemTimeZone)}
        onChange={(zone) => set(path, zone)}
      />
    </Setting>
  );
}

/** Saves a zone at once, with whatever else has been changed. */
function saveZone(timezone: string | undefined): Promise<Outcome> {
  return saveSettings(t('The time zone is now {zone}.', { zone: inWords(String(timezone)) }), { timezone });
}

/** Stands in place of the times on a box with no zone, so that none is saved in the wrong one. */
export function TimeZoneQuestion(): JSX.Element {
  const [zone, choose] = useDraft<string | undefined>('time zone', undefined, 'choice');
  return (
    <Setting title={t('Where is the box?')} help={t('Choose a city that has the same time as you.')}>
      <ZoneInput label={t('Time zone')} value={zone} onChange={choose} />
      <ActionButton label={t('Use this time zone')} look="primary" disabled={!zone} run={() => saveZone(zone)} />
    </Setting>
  );
}

/** Shown on a phone whose time is not the box's. */
export function TimeZoneOffer(): JSX.Element | null {
  const { page } = useOwner();
  const phone = deviceTimeZone();
  const box = String(page.settings.timezone ?? page.systemTimeZone);
  if (IS_KIOSK || keepSameTime(phone, box)) return null;
  return (
    <>
      <p class="ask note">
        {t('The box is on {box} time, and this phone is on {phone} time.', {
          box: inWords(box),
          phone: inWords(phone),
        })}
      </p>
      <ActionButton
        icon="clock"
        label={t('Use {zone} time', { zone: inWords(phone) })}
        look="primary"
        run={() => saveZone(phone)}
      />
    </>
  );
}
