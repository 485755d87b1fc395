import type { StatusProtocol } from './dialects/index.js';
import { serialLine } from './links/serial.js';
import { type DialectName, PROFILES, type Profile, type ProfileName } from './profiles.js';
import type { PrinterFacts } from './status.js';

/** The printer's settings from the configuration. */
export interface PrinterSettings {
  uri: string;
  profile?: ProfileName;
  paper?: 58 | 80;
  overrides: Partial<Profile>;
  /** How long the printer may make no progress, on top of the time that printing takes. */
  timeoutMs: number;
}

/** What probing has learnt about a printer. */
export interface Findings {
  /** Its IEEE 1284 id, such as `MFG:EPSON;CMD:ESC/POS;MDL:TM-T20II;`. */
  usbId?: string;
  model?: string;
  /** The status protocol that it answers. */
  protocol?: StatusProtocol;
  confirms?: boolean;
  /** It cannot confirm, but answers `1B 76` only when all before it has left its buffer. */
  answersInTurn?: boolean;
  cutter?: boolean;
  /** Its firmware has `1B 37`. */
  heats?: boolean;
}

/** Tried in order, on a printer's model and its USB id. */
const MODELS: [RegExp, ProfileName, paper?: 58][] = [
  [/TM-T88/i, 'tm-t88'],
  [/TM-(T20|T8[123]|m30)/i, 'tm-t20'],
  [/mC-?Print2|\bMCP2\d|\bmPOP|\bPOP10/i, 'starprnt', 58],
  [/mC-?Print|\bMCP3\d|TSP1\d\dIV/i, 'starprnt'],
  [/TSP1\d\d/i, 'tsp100'],
  [/\b(POS|ZJ|XP)-?58/i, 'pos-5890'],
  [/\b(POS|ZJ|XP)-?80/i, 'generic-80'],
];

const BY_DIALECT: Partial<Record<DialectName, ProfileName>> = { 'star-graphic': 'tsp100', starprnt: 'starprnt' };

/** Room for a question about the state, on top of the bands in flight. */
export const QUESTION_BYTES = 6;
const CONFIRMATION_BYTES = 3;

interface ProfileChoice {
  name: ProfileName;
  paper?: 58;
  basis: PrinterFacts['basis'];
}

function recognise({ model, usbId, protocol }: Findings): ProfileChoice | undefined {
  const [, name, paper] = MODELS.find(([pattern]) => pattern.test(`${model} ${usbId}`)) ?? [];
  if (name) return { name, paper, basis: 'recognised' };
  // Star's older printers have the TSP100's raster mode too.
  if (protocol === 'star' || /CMD:\s*STAR/i.test(usbId ?? '')) return { name: 'tsp100', basis: 'guessed' };
  return protocol === 'esc-v' ? { name: 'csn-a2', basis: 'guessed' } : undefined;
}

export function chooseRow({ profile, paper, overrides: { dialect } }: PrinterSettings, found: Findings): ProfileChoice {
  if (profile) return { name: profile, basis: 'named' };
  const known = recognise(found);
  if (known && PROFILES[known.name].dialect === (dialect ?? PROFILES[known.name].dialect)) return known;
  return { name: (dialect && BY_DIALECT[dialect]) ?? (paper === 80 ? 'generic-80' : 'generic-58'), basis: 'assumed' };
}

/**
 * Builds the profile in force: a row of the table, then what probing found, then what the link needs, then the owner's
 * settings.
 */
export function chooseProfile(settings: PrinterSettings, found: Findings = {}): Profile {
  const { uri, overrides } = settings;
  const row = chooseRow(settings, found);
  const base = PROFILES[row.name];
  const paper = settings.paper ?? row.paper;
  const line = serialLine(uri);
  const baud = line && (line.baud ?? overrides.baud ?? base.baud);
  const profile: Profile = {
    ...base,
    // If the profile is already for this paper, its own width is more exact than the usual one.
    ...(paper && base.dots >= 512 !== (paper === 80) && { dots: paper === 80 ? 576 : 384 }),
    ...(row.basis !== 'named' && found.cutter !== undefined && { cutter: found.cutter }),
    ...(row.basis !== 'named' &&
      base.dialect === 'escpos' &&
      (line?.baud ?? overrides.baud ?? 9601) <= 9600 && { draft: true }),
    ...(found.heats === false && { heat: [] }),
    heat_known: found.heats === true || overrides.heat !== undefined,
    // Only a serial line is slow enough to be worth the many more bands.
    double_rows: base.double_rows && line !== null,
    // On other links the questions are answered, and a till that shares the printer may not expect it.
    announces: base.announces && line === null && /^(usb$|\.{0,2}\/)/.test(uri) && overrides.status !== 'none',
    ...overrides,
  };
  profile.pacing = profile.pacing === 'auto' ? line?.flow === 'none' : profile.pacing;
  if (profile.pacing || overrides.buffer_bytes) {
    const share = (bands: number): number =>
      Math.floor((profile.buffer_bytes - QUESTION_BYTES) / bands) - CONFIRMATION_BYTES;
    // Two bands in flight keep a line busy with the fewest headers. A draft on a fast line needs three to keep the head busy.
    profile.band_bytes = Math.min(base.band_bytes, share(2));
    if (baud && baud > 38_400)
      profile.band_rows = Math.max(1, Math.min(profile.band_rows, Math.floor((share(3) - 8) / (profile.dots / 16))));
  }
  return profile;
}
