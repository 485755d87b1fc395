import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium.js';
import { startDaemon } from '../support/daemon.js';
import { DISPLAY, openOwnersPage, PHONE } from '../support/owners-page.js';
import { networkPrinter } from '../support/paper.js';

const open = useChromium();

test.each([
  ['phone', PHONE],
  ['display', DISPLAY],
])(
  'on a %s she sets up a wide, weak printer by its samples, wires a lamp, a button and a dial, and saves a report',
  async (name, device) => {
    const printer = await networkPrinter({ dots: 576, goodHeat: [100, 255] });
    const page = await openOwnersPage(open, await startDaemon(), device);
    await page.shot(`menu-${name}`);
    await page.choose('The printer');
    await page.menu('Which printer').selectOption({ label: 'A printer on the network' });
    await page.text('Its address').fill(`${printer.uri}/`);
    await page.choose(
      'Set up the printer',
      'Save, and print a sample',
      'The long arrow stops short',
      'Too pale or streaky',
    );
    await page.shot(`guide-${name}`);
    expect(await page.violations()).toEqual([]);
    await page.choose('Back', 'The printer', 'Set up the printer', 'Print the next sample');
    await page.shows('Does sample 2 look like this?');
    expect((await page.settings()).printer.dots).toBeUndefined();
    await page.choose('It looks right');
    await page.shows('The printer is set up.');
    expect((await page.settings()).printer).toMatchObject({ dots: 576, heat: [11, 120, 40] });
    expect(String((await page.take('Save a report')).bytes)).toContain('dots = 576');

    await page.choose('Back', 'Wiring', 'Add a button', 'Add a position', 'Add a position');
    await page.tapOn(page.getByRole('switch', { name: 'It has a lamp' }));
    await page.save();
    expect(await page.violations()).toEqual([]);
    await page.locator('.header').scrollIntoViewIfNeeded();
    await page.shot(`wiring-${name}`);
    expect(await page.settings()).toMatchObject({
      button: { lamp_pin: 17 },
      buttons: [{ pin: 22 }],
      dial: { pins: [5, 6] },
    });

    await page.choose('Back', 'The button');
    const further = page.getByRole('group', { name: 'Further buttons' });
    await further.getByRole('combobox').first().selectOption({ label: 'Sudoku' });
    await page.tapOn(further.getByRole('button', { name: 'Use the standard' }));
    await page.choose('Remove it all', 'Back', 'Wiring');

    for (const _ of [1, 2]) {
      await page.rest();
      await page.choose('Remove it');
    }
    await page.save();
    const { dial, buttons } = await page.settings();
    expect([dial, buttons]).toEqual([undefined, [{ pin: 22 }]]);
  },
);
