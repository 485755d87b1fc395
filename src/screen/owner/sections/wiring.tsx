import type { JSX } from 'preact';
import { GROUND_PLACES, placeOnHeader, SAFE_PINS } from '../../../api/pins.js';
import { t, tn } from '../../../base/i18n.js';
import { type Table, valueAt } from '../../../base/tables.js';
import { useScreen } from '../../context.js';
import { Button } from '../../parts/button.js';
import { useOwner } from '../context.js';
import { Select, Switch } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';
import { useQuickPolling } from '../live.js';

const LAMP = ['button', 'lamp_pin'];
const BUTTONS = ['buttons'];
const DIAL = ['dial', 'pins'];
const MAIN_PIN = 4;
/** The pins that the manual draws come first. */
const USUAL = { lamp: [17], button: [22, 27, 23, 24, 25], dial: [5, 6, 13, 19, 26] };

function pinName(pin: number): string {
  const place = placeOnHeader(pin);
  return place ? t('Pin {place} (GPIO {pin})', { place, pin }) : `GPIO ${pin}`;
}

interface Wiring {
  main: number;
  lamp: number | undefined;
  buttons: (Table & { pin: number })[];
  dial: number[];
  used: number[];
  free: number[];
}

function useWiring(): Wiring {
  const { get } = useOwner();
  const main = (get(['button', 'pin']) ?? MAIN_PIN) as number;
  const lamp = get(LAMP) as number | undefined;
  const buttons = get(BUTTONS) as Wiring['buttons'];
  const dial = (get(DIAL) ?? []) as number[];
  const used = [main, lamp ?? [], ...buttons.map(({ pin }) => pin), ...dial].flat();
  return { main, lamp, buttons, dial, used, free: [...SAFE_PINS.keys()].filter((pin) => !used.includes(pin)) };
}

/** Without `onChange` the pin is the settings file's, and is only shown. */
function PinChoice({
  label,
  pin,
  onChange,
}: {
  label: string;
  pin: number;
  onChange?(pin: number): void;
}): JSX.Element {
  const pins = [pin, ...useWiring().free].sort((a, b) => Number(placeOnHeader(a)) - Number(placeOnHeader(b)));
  if (!onChange) return <span>{pinName(pin)}</span>;
  return (
    <Select
      label={label}
      value={pin}
      choices={pins.map((each) => [each, pinName(each)] as const)}
      onChange={onChange}
    />
  );
}

/** It flashes at each press. */
function Presses({ pin }: { pin: number }): JSX.Element {
  const { settings } = useOwner().page;
  const { presses = {}, stuck = [], pin: main } = useScreen().box.status?.button ?? {};
  const count = presses[pin] ?? 0;
  const isSaved = pin === main || (settings.buttons as Table[]).some((each) => each.pin === pin);
  const says = count > 0 ? tn(count, 'Pressed {count} time', 'Pressed {count} times') : t('Press it to try it.');
  return (
    <output key={count} class={count > 0 ? 'signal lit' : 'signal'}>
      {stuck.includes(pin) ? t('Button stuck') : isSaved ? says : t('Save, and then try it.')}
    </output>
  );
}

/** The header as it looks with the memory card's end of the Pi at the left. */
function Header(): JSX.Element {
  const places = useWiring().used.map(placeOnHeader);
  return (
    <div class="header" role="img" aria-label={t("The Pi's pins")}>
      {Array.from({ length: 40 }, (_, i) => (i % 2 ? i : i + 2)).map((place) => (
        <i key={place} class={places.includes(place) ? 'used' : GROUND_PLACES.includes(place) ? 'ground' : ''}>
          {place}
        </i>
      ))}
    </div>
  );
}

function Buttons(): JSX.Element {
  const { set, page } = useOwner();
  const { main, buttons, free } = useWiring();
  const next = USUAL.button.find((pin) => free.includes(pin)) ?? free[0];
  return (
    <section class="card" aria-label={t('Buttons')}>
      <h2>{t('Buttons')}</h2>
      <Setting title={t('The main button')} help={pinName(main)} beside>
        {useScreen().box.status?.button.pin !== null && <Presses pin={main} />}
      </Setting>
      {buttons.map((button, i) => {
        const label = t('Button {number}', { number: i + 2 });
        const isOwn = !(page.under.buttons as Table[]).some(({ pin }) => pin === button.pin);
        return (
          <Setting key={i} title={label}>
            <div class="actions">
              <PinChoice
                label={label}
                pin={button.pin}
                onChange={isOwn ? (pin) => set(BUTTONS, buttons.with(i, { ...button, pin })) : undefined}
              />
              {isOwn && (
                <Button
                  icon="close"
                  label={t('Remove it')}
                  bare
                  once
                  onClick={() => set(BUTTONS, buttons.toSpliced(i, 1))}
                />
              )}
              <Presses pin={button.pin} />
            </div>
          </Setting>
        );
      })}
      <Button
        icon="plus"
        label={t('Add a button')}
        disabled={next === undefined}
        onClick={() => set(BUTTONS, [...buttons, { pin: next }])}
      />
    </section>
  );
}

function Dial(): JSX.Element {
  const { set, page } = useOwner();
  const { dial, free } = useWiring();
  const now = useScreen().box.status?.button.dial;
  const isOwn = !page.under.dial;
  const next = USUAL.dial.find((pin) => free.includes(pin)) ?? free[0];
  const put = (pins: number[]): void => set(DIAL, pins.length > 0 ? pins : undefined);
  return (
    <section class="card" aria-label={t('The dial')}>
      <h2>{t('The dial')}</h2>
      {dial.map((pin, i) => {
        const label = t('Position {number}', { number: i + 1 });
        return (
          <Setting key={i} title={label}>
            <div class="actions">
              <PinChoice label={label} pin={pin} onChange={isOwn ? (other) => put(dial.with(i, other)) : undefined} />
              {isOwn && i === dial.length - 1 && (
                <Button icon="close" label={t('Remove it')} bare once onClick={() => put(dial.slice(0, -1))} />
              )}
              {now === i + 1 && (valueAt(page.settings, DIAL) as number[])[i] === pin && (
                <output class="signal lit">{t('It is turned here.')}</output>
              )}
            </div>
          </Setting>
        );
      })}
      {isOwn && (
        <Button
          icon="plus"
          label={t('Add a position')}
          disabled={next === undefined}
          onClick={() => put([...dial, next])}
        />
      )}
    </section>
  );
}

export function WiringForm(): JSX.Element {
  const { set } = useOwner();
  const { lamp, free } = useWiring();
  const button = useScreen().box.status?.button;
  useQuickPolling();
  const first = USUAL.lamp.find((pin) => free.includes(pin)) ?? free[0];
  return (
    <>
      <p class="help">
        {t(
          'Unplug the box before you move a wire. Each part joins its pin, in yellow, to any ground pin, in black. Choose what it prints under The button.',
        )}
      </p>
      <Header />
      {button && /none|error/.test(button.state) && <p class="ask note">{t(button.phrase)}</p>}
      <div class="halves">
        <Buttons />
        <section class="card" aria-label={t('The lamp')}>
          <h2>{t('The lamp')}</h2>
          <Setting
            title={t('It has a lamp')}
            help={t('The lamp needs a resistor. Never put a button on its pin.')}
            path={LAMP}
            beside
          >
            <Switch
              label={t('It has a lamp')}
              value={lamp !== undefined}
              onChange={(on) => set(LAMP, on ? first : undefined)}
            />
          </Setting>
          {lamp !== undefined && <PinChoice label={t('The lamp')} pin={lamp} onChange={(pin) => set(LAMP, pin)} />}
          {button?.hasLamp === false && (
            <p class="ask note">{t('The box cannot use one of these pins. Choose another.')}</p>
          )}
        </section>
        <Dial />
      </div>
    </>
  );
}
