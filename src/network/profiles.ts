import { randomInt, randomUUID } from 'node:crypto';
import type { Security } from '../api/owner.js';
import { InputError } from '../base/errors.js';
import { phrase } from '../base/phrase.js';
import { untilPolite } from '../base/rude-words.js';
import type { Typed } from './bus.js';

// What NetworkManager is told about a connection, after nm-settings-dbus(5).

export type ConnectionProfile = Record<string, Record<string, Typed>>;

export interface Credentials {
  name: string;
  password: string;
}

export interface ScannedNetwork {
  ssid: Buffer;
  /** From 0 to 100. */
  strength: number;
  security: Security;
  offersWpa3: boolean;
}

/** The prefix of the profiles that the box creates. It deletes others only when it is handed over. */
export const OWN_PREFIX = 'mazebox: ';
/** Characters that cannot be mistaken for each other on paper. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

function randomText(length: number, prefix = ''): string {
  return untilPolite(() => prefix + Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join(''));
}

export function newHotspot(): Credentials {
  return { name: randomText(4, 'mazebox-'), password: randomText(12) };
}

function connection(name: string, autoconnect: boolean): ConnectionProfile[string] {
  return {
    id: ['s', OWN_PREFIX + name],
    uuid: ['s', randomUUID()],
    type: ['s', '802-11-wireless'],
    autoconnect: ['b', autoconnect],
  };
}

/** Plain WPA2 on a channel that every country allows. The Pi's radio cannot protect management frames as a hotspot. */
export function hotspotProfile({ name, password }: Credentials): ConnectionProfile {
  return {
    connection: connection(name, false),
    '802-11-wireless': { ssid: ['ay', Buffer.from(name)], mode: ['s', 'ap'], band: ['s', 'bg'], channel: ['u', 6] },
    '802-11-wireless-security': {
      'key-mgmt': ['s', 'wpa-psk'],
      psk: ['s', password],
      proto: ['as', ['rsn']],
      pairwise: ['as', ['ccmp']],
      group: ['as', ['ccmp']],
      pmf: ['i', 1],
    },
    ipv4: { method: ['s', 'shared'] },
    ipv6: { method: ['s', 'disabled'] },
  };
}

/** Throws what NetworkManager would refuse, in plain words and before any network is left. */
export function checkCredentials(ssid: Buffer, password: string, security: Security): void {
  const bytes = Buffer.byteLength(password);
  if (ssid.length < 1 || ssid.length > 32 || ssid.includes(0))
    throw new InputError(phrase("A network's name has 1 to 32 letters, and an emoji counts as four."));
  if (security === 'other')
    throw new InputError(
      phrase('That network needs a user name, or is too old to be safe. Choose another, or use a cable.'),
    );
  const fits = security === 'wpa3' ? bytes > 0 : (bytes >= 8 && bytes <= 63) || /^[\da-f]{64}$/i.test(password);
  // D-Bus closes the connection if a string contains a zero byte.
  if (security !== 'open' && (!fits || password.includes('\0')))
    throw new InputError(phrase('A Wi-Fi password has 8 to 63 characters.'));
}

export function clientProfile(ssid: Buffer, password: string, security: Security, hidden: boolean): ConnectionProfile {
  const keys: Typed = ['s', security === 'wpa3' ? 'sae' : 'wpa-psk'];
  return {
    // 0 is no end to its retries.
    connection: { ...connection(ssid.toString(), true), 'autoconnect-retries': ['i', 0] },
    '802-11-wireless': { ssid: ['ay', ssid], mode: ['s', 'infrastructure'], hidden: ['b', hidden] },
    ...(security !== 'open' && { '802-11-wireless-security': { 'key-mgmt': keys, psk: ['s', password] } }),
    ipv4: { method: ['s', 'auto'], 'may-fail': ['b', false] },
  };
}

/** The text of a Wi-Fi QR code. Our names and passwords have nothing that needs escaping. */
export function joiningCode({ name, password }: Credentials): string {
  return `WIFI:T:WPA;S:${name};P:${password};;`;
}
