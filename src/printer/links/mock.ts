import { messageOf } from '../../base/errors.js';
import { feedRows, type Profile, type ProfileName } from '../profiles.js';
import { PERSONALITIES, type PersonalityName } from '../virtual/personalities.js';
import { Tray } from '../virtual/tray.js';
import { VirtualPrinter } from '../virtual/virtual-printer.js';
import type { Endpoint, Link, LinkKind, Listener } from './link.js';

/** The printer that the profile is for. An owner's own ESC/POS settings get the one that knows every command. */
function personalityFor({ dialect, heat_known, images }: Profile, name: ProfileName): PersonalityName {
  if (dialect !== 'escpos') return dialect === 'starprnt' ? dialect : 'tsp100';
  const own = Object.entries(PERSONALITIES).find(([each, { language }]) => each === name && language === dialect);
  return own && !heat_known && images === 'raster' ? (own[0] as PersonalityName) : 'generic';
}

function open(folder: string, profile: Profile, name: ProfileName, listener: Listener): Link {
  const tray = new Tray(folder);
  const printer = new VirtualPrinter({
    personality: personalityFor(profile, name),
    dots: profile.dots,
    feedUnits: profile.feed_units,
    tearRows: feedRows(profile),
  });
  let fault: Error | undefined;
  printer.on('answer', listener.data).on('sheet', (sheet) => {
    try {
      tray.add(sheet);
      if (sheet.complaints.length > 0) fault = new Error(`the mock printer complains: ${sheet.complaints[0]}`);
    } catch (error) {
      fault = new Error(`the mock printer cannot write to ${folder}: ${messageOf(error)}`);
    }
  });
  return {
    async write(bytes: Uint8Array): Promise<void> {
      printer.receive(bytes);
      if (fault) throw fault;
    },
    finish: async () => printer.tearOff(),
    destroy: () => printer.tearOff(),
  };
}

function endpoint(uri: string, profile: Profile, name: ProfileName): Endpoint | null {
  const folder = /^mock:(.+)$/.exec(uri)?.[1];
  return folder ? { open: async (listener) => open(folder, profile, name, listener) } : null;
}

export const mock: LinkKind = { example: 'mock:DIR', endpoint };
