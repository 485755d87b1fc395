import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { useChromium } from '../support/chromium.js';
import { HAS_NAMESPACES } from '../support/mazebox.js';
import { shippedBox } from '../support/network.js';
import { ownerOf } from '../support/owner.js';
import { openOwnersPage, PHONE } from '../support/owners-page.js';

const open = useChromium();
const onPhone = (box) => openOwnersPage(open, box, PHONE, `${box.phoneUrl}/#owner`);
const notes = async (box) => (await box.get('receipts')).filter(({ module }) => module === 'note');

describe.runIf(HAS_NAMESPACES && findProgram('ip') && findProgram('socat'))(
  'from a second device, as the box ships',
  () => {
    test("she sees nothing but her page, where the paper, the receipts and the printer's state follow the box", async () => {
      const box = await shippedBox();
      const page = await onPhone(box);
      expect(await page.evaluate(async () => (await (await fetch('api/status')).json()).reason)).toBe('owner-only');
      expect(await page.button('Home').count()).toBe(0);
      await page.choose('Paper', 'A new roll went in');
      await page.shows('About 10.0 m left');
      for (const _ of [1, 2, 3]) await box.print({ module: 'eight-ball' });
      await page.shows(/About 9\.\d m left/);
      await page.getByRole('row', { name: /In all 3/ }).waitFor();
      await page.choose('Back', 'The printer');
      box.printer.cause('paper-out');
      await page.shows('Out of paper');
      box.printer.clearFaults();
      await page.shows('Printer ready');
    });

    test("her note outlasts a lost network and the phone's Back, waits for paper in plain sight, and prints once", async () => {
      const box = await shippedBox();
      const page = await onPhone(box);
      await page.choose('Print a note');
      await page.text('Text').fill('Back at four');
      box.setNetwork(false);
      await page.shows('The box is not answering');
      await page.waitForEvent('requestfailed', (request) => request.url().endsWith('api/status'));
      box.setNetwork(true);
      await page.goBack();
      await page.choose('Print a note');
      expect(await page.text('Text').inputValue()).toBe('Back at four');

      box.printer.cause('paper-out');
      await box.reaches('paper-out');
      await page.choose('Print it');
      await page.shows('It is waiting. Out of paper');
      box.printer.clearFaults();
      await page.shows('It has printed.');
      await page.waitForTimeout(1050);
      await page.quickTaps(...Array(4).fill(await page.middleOf('Print it')));
      await expect.poll(() => notes(box)).toMatchObject([{ state: 'printed' }, { state: 'printed' }]);
    });

    test('a note that expires says so, and so does a printer address where nothing answers', async () => {
      const box = await shippedBox();
      await (await ownerOf(box)).save({ presses: { expire_seconds: 0.5 } });
      const page = await onPhone(box);
      box.printer.cause('paper-out');
      await page.choose('Print a note');
      await page.text('Text').fill('Hello');
      await page.choose('Print it');
      await page.shows('It did not print. It waited too long. The printer is out of paper.');
      await page.choose('Back', 'The printer');
      await page.menu('Which printer').selectOption({ label: 'A printer on the network' });
      await page.text('Its address').fill('127.0.0.1:9');
      await page.choose('Save');
      await page.shows('But that printer cannot print yet');
      await page.choose('Check the box');
      await page.shows('Check its settings on this page');
    });

    test('her draft takes in a time that another device saved, and Log out drops what she has not saved', async () => {
      const box = await shippedBox();
      const page = await onPhone(box);
      await page.choose('Times', 'Add a time');
      await (await ownerOf(box)).save({ schedule: [{ cron: '0 15 * * 6' }] });
      await page.save();
      expect((await page.settings()).schedule).toEqual([{ cron: '30 7 * * 1-5' }, { cron: '0 15 * * 6' }]);

      await page.choose('Receipts an hour: less', 'Back', 'Log out', ...(await ownerOf(box)).pin, 'Log in', 'Times');
      expect([await page.text('Receipts an hour').inputValue(), await page.button('Save').isDisabled()]).toEqual([
        '120',
        true,
      ]);
    });
  },
);
