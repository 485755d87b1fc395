import { messageOf } from '../../errors.js';
import { feedRows, type Profile } from '../profiles.js';
import { Tray } from '../virtual/tray.js';
import { VirtualPrinter } from '../virtual/virtual-printer.js';
import type { Endpoint, Link, LinkKind, Listener } from './link.js';

function open(folder: string, profile: Profile, listener: Listener): Link {
  const tray = new Tray(folder);
  const printer = new VirtualPrinter({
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

function endpoint(uri: string, profile: Profile): Endpoint | null {
  const folder = /^mock:(.+)$/.exec(uri)?.[1];
  return folder ? { faultless: true, open: async (listener) => open(folder, profile, listener) } : null;
}

export const mock: LinkKind = { example: 'mock:DIR', endpoint };
