import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { WifiStatus } from '../../../api/owner.js';
import { locale, msg, t } from '../../../base/i18n.js';
import { Button } from '../../parts/button.js';
import { TextInput } from '../../parts/text-input.js';
import { useDraft } from '../../state/drafts.js';
import { act } from '../actions.js';
import { ask, command } from '../client.js';
import { useOwner } from '../context.js';
import { Select, Switch } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';
import { ownersData, useOwnersData } from '../live.js';

/** No network has this name. */
const HIDDEN = '\0';
/** The first is not offered on a phone, which it would shut out. */
const PHONES = [
  ['none', msg('Do nothing')],
  ['owner', msg("Open the owner's page")],
  ['screen', msg('See the screen too')],
  ['print', msg('See the screen and print')],
] as const;

const PAUSING = msg('The hotspot closes for half a minute while the box looks. Join it again if your phone does not.');
const OPEN = msg(
  "It has no password, so phones cannot open the owner's page on it. The display and the box's hotspot still can.",
);

function countryChoices(codes: readonly string[]): [string, string][] {
  const names = new Intl.DisplayNames(locale(), { type: 'region' });
  return codes
    .map((code): [string, string] => [code, String(names.of(code))])
    .sort(([, a], [, b]) => a.localeCompare(b));
}

interface Props {
  wifi: WifiStatus;
  post(route: string, says?: string, body?: object): void;
}

function Join({ wifi: { networks, country, countries }, post }: Props): JSX.Element {
  const [chosen, choose] = useDraft<string | undefined>('network', undefined, 'choice');
  const [typed, setTyped] = useDraft('hidden network', '', 'choice');
  const [password, setPassword] = useDraft('wi-fi password', '', 'secret');
  const name = chosen ?? networks[0]?.name ?? HIDDEN;
  const hidden = name === HIDDEN;
  const says = t('The box is trying it, and will print whether it worked. A phone may lose this page meanwhile.');
  const choices = networks.map(
    (each) => [each.name, `${each.name}${each.strength < 35 ? ` ${t('(weak)')}` : ''}`] as const,
  );
  return (
    <>
      <Setting
        title={t('Country')}
        help={t('Choose the country that the box is in, so that it finds every Wi-Fi network.')}
      >
        <Select
          label={t('Country')}
          value={country}
          choices={[...(country ? [] : [[null, t('Not set')] as const]), ...countryChoices(countries)]}
          onChange={(code) => post('country', t('The country is set.'), { country: code })}
        />
      </Setting>
      <Setting title={t('Network')}>
        <Select
          label={t('Network')}
          value={name}
          choices={[...choices, [HIDDEN, t('A hidden network')]]}
          onChange={choose}
        />
        {hidden && <TextInput label={t('Its name')} placeholder={t('Its name')} value={typed} onChange={setTyped} />}
        {networks.find((each) => each.name === name)?.security === 'open' ? (
          <p class="help">{t(OPEN)}</p>
        ) : (
          <TextInput
            label={t('Its password')}
            placeholder={t('Its password')}
            secret
            value={password}
            onChange={setPassword}
          />
        )}
        <div class="actions">
          <Button
            label={t('Join')}
            once
            look="primary"
            onClick={() => post('join', says, { name: hidden ? typed : name, password, hidden })}
          />
          <Button icon="reset" label={t('Look again')} onClick={() => post('scan')} />
        </div>
      </Setting>
    </>
  );
}

function Standing({
  wifi: { network, hotspot, addresses, last, absent, isOnNetwork, isOpen },
  post,
}: Props): JSX.Element {
  const title = hotspot
    ? t('The hotspot is open')
    : network
      ? t('On {network}', { network })
      : isOnNetwork
        ? t('On a network')
        : t('On no network');
  return (
    <>
      <h2>{title}</h2>
      {hotspot && <p class="note">{t('Join {name} with the password {password}.', hotspot)}</p>}
      {addresses.length > 0 && (
        <p class="note">
          {t('Phones reach this page at {addresses}.', {
            addresses: new Intl.ListFormat(locale(), { type: 'disjunction' }).format(addresses),
          })}
        </p>
      )}
      {last && (
        <p class={last.says && !last.worked ? 'ask note' : 'note'}>
          {last.name}: {last.phrase ? t(last.phrase) : t('The box is trying it…')}
        </p>
      )}
      {absent && <p class="note">{t(absent)}</p>}
      {isOpen && <p class="note">{t(OPEN)}</p>}
      {!absent && (!isOnNetwork || (isOpen && addresses.length === 0)) && (
        <Button
          icon="wifi"
          label={t('Open a hotspot for my phone')}
          onClick={() => post('hotspot', t('It stays open for a quarter of an hour.'))}
        />
      )}
    </>
  );
}

export function WifiForm(): JSX.Element {
  const { get, set } = useOwner();
  const wifi = useOwnersData('wifi');
  const phones = ['server', 'phones'];
  const hold = ['presses', 'welcome_hold'];
  useEffect(() => void ask('POST', 'owner/wifi/scan', { keep_hotspot: true }).catch(console.warn), []);
  const post: Props['post'] = (route, says, body) =>
    act(
      route,
      async () => {
        const next = await command<WifiStatus>(`owner/wifi/${route}`, body);
        return next.pausing ? t(PAUSING) : says;
      },
      () => route === 'join' && ownersData('wifi')?.last?.says,
    );
  return (
    <div class="halves">
      <section class="card" aria-label={t('Wi-Fi')}>
        {wifi && <Standing wifi={wifi} post={post} />}
        {wifi && !wifi.absent && <Join wifi={wifi} post={post} />}
      </section>
      <section class="card" aria-label={t('Who has access')}>
        <h2>{t('Who has access')}</h2>
        <Setting title={t('Phones on the network may')} path={phones}>
          <Select<unknown>
            label={t('Phones on the network may')}
            value={get(phones)}
            choices={PHONES.slice(isSecureContext ? 0 : 1).map(([level, title]) => [level, t(title)] as const)}
            onChange={(level) => set(phones, level)}
          />
        </Setting>
        <Setting
          title={t('Print the PIN at power-on')}
          help={t('Hold the button while plugging in to print the PIN. A child could do this too.')}
          path={hold}
          beside
        >
          <Switch label={t('Print the PIN at power-on')} value={get(hold) === true} onChange={(on) => set(hold, on)} />
        </Setting>
      </section>
    </div>
  );
}
