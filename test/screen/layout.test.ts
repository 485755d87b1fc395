import { expect, test } from 'vitest';
import { translator } from '../../src/base/i18n.js';
import { messagesOf } from '../../src/base/messages.js';
import { useChromium } from '../support/chromium.js';
import { daemonWith } from '../support/daemon.js';
import { pinOf, WIFI } from '../support/owner.js';
import { networkPrinter } from '../support/paper.js';

const open = useChromium();

/** Runs in the page. Returns each control or piece of text that is cut off, too small, unnamed or under another. */
function faultsOnShow() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const faults = [];
  const name = (node) => `"${(node.ariaLabel || node.textContent).slice(0, 40)}"`;
  // These scroll, or show as much as there is room for.
  const MAY_HIDE = '.unseen, .port, .runners, .waiting, .maze-name, dialog:has([type=file]) .content';
  const things = [];
  const look = (node, element, box) => {
    if (box.width === 0 || !element.checkVisibility({ visibilityProperty: true })) return;
    if (element.closest(MAY_HIDE)) return;
    const sheet = scope === document.body ? element.closest('.sheet') : null;
    for (
      let holder = node.parentElement;
      holder && holder !== (sheet ?? scope).parentElement;
      holder = holder.parentElement
    ) {
      const { x, y, width, height } = holder.getBoundingClientRect();
      // The owner's forms scroll down, and never across.
      const room =
        holder === sheet
          ? new DOMRect(x, y - sheet.scrollTop, width, sheet.scrollHeight)
          : new DOMRect(x, y, width, height);
      const holds =
        holder.matches('button, .pane, .panel, main, .title') || getComputedStyle(holder).overflow !== 'visible';
      if (
        holds &&
        !node.matches?.('.scroller > *') &&
        (box.left < room.left - 1 ||
          box.right > room.right + 1 ||
          box.top < room.top - 1 ||
          box.bottom > room.bottom + 1)
      )
        faults.push(`${name(node)} overflows ${holder.className || holder.tagName}`);
    }
    things.push({ node, element, box, sheet });
  };
  const controls = [...scope.querySelectorAll('button, select, textarea, summary, input:not([hidden])')].filter(
    (each) => each.checkVisibility(),
  );
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    if (!(control.ariaLabel || control.textContent || control.labels[0] || control.querySelector('img')?.alt))
      faults.push(`${control.outerHTML} has no name`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(control)} is too small`);
    look(control, control, box);
  }
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const range = document.createRange();
    range.selectNodeContents(text);
    // A line's box is taller than its letters.
    for (const { x, y, width, height } of text.data.trim() ? range.getClientRects() : [])
      look(text, text.parentElement, new DOMRect(x, y + height / 5, width, height * 0.6));
  }
  for (const [i, a] of things.entries()) {
    for (const b of things.slice(0, i)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      // A slider's words lie on it, and a dialog's message hides its title.
      const meant =
        b.node.contains(a.node) ||
        [a, b].every(
          ({ element }) =>
            element.closest('.slider, .title') &&
            a.element.closest('.slider, .title') === b.element.closest('.slider, .title'),
        );
      if (across > 1 && down > 1 && !meant && a.sheet === b.sheet)
        faults.push(`${name(a.node)} overlaps ${name(b.node)}`);
    }
  }
  return controls.length > 2 ? faults : ['too few controls'];
}

const TRANSLATED = ['es', 'fr', 'de'].map((language) => [480, 320, language]);

/** A page whose controls are named in English, whatever it shows. */
async function openIn(language, url, options) {
  const { t } = translator(language, messagesOf(language));
  const page = await open(url, options);
  const { choose, shows, button } = page;
  return Object.assign(page, {
    t,
    choose: (...names) => choose(...names.map((name) => t(name))),
    shows: (text) => shows(t(text)),
    button: (name) => button(t(name)),
    /** Keeps a picture of each view, if SCREENSHOTS names a folder. */
    keep: (view) =>
      process.env.SCREENSHOTS &&
      page.screenshot({ path: `${process.env.SCREENSHOTS}/${options.viewport.width}-${language}-${view}.png` }),
  });
}

test.each([[480, 320, 'en'], [800, 480, 'en'], [1920, 1080, 'en'], [320, 640, 'en'], ...TRANSLATED])(
  'at %i×%i in %s nothing in any view overlaps or overflows, every control is named and finger-sized, and the accessibility checker is content',
  { tags: 'long' },
  async (width, height, language) => {
    const printer = await networkPrinter();
    const daemon = await daemonWith(`language = "${language}"`, ['--printer', printer.uri]);
    await daemon.print({ code: '6HZ8-K45F-K60C' });
    const page = await openIn(language, daemon.url, { viewport: { width, height }, reducedMotion: 'reduce' });
    const toTheEnd = (show) => async () => {
      const scrub = page.getByLabel(page.t('Scrub'));
      await page.getByLabel(page.t('Show')).selectOption(show);
      await scrub.fill(await scrub.getAttribute('max'));
    };
    const tour = {
      home: () => page.button('Play this maze').waitFor(),
      print: () => page.choose('Print').then(() => page.locator('.level').first().waitFor()),
      keypad: ['Close', 'Code', ...'648PJ6KDMX04'],
      play: ['Close', 'Play this maze'],
      solvers: ['Solvers'],
      solved: toTheEnd('solver'),
      generators: toTheEnd('generator'),
      distances: toTheEnd('distance'),
      mice: ['Mice', 'Add mouse', 'Pause'],
      file: ['File'],
      new: ['New', 'By size'],
      editor: ['Blank page'],
      save: ['File', 'Save'],
      worksheets: ['Close', 'File', 'Worksheets'],
      open: ['Close', 'File', 'Open'],
      experiment: () =>
        page.choose('small-maze', 'Experiment').then(() => page.shows('Each line of the scale is ten times the last.')),
      'other generators': () => page.choose('Close', 'Solvers').then(toTheEnd('generator')),
      async 'home in trouble'() {
        await page.choose('Home');
        printer.cause('paper-out', 200);
        await daemon.press({ difficulty: 1 });
        await page.button('Print it again').waitFor();
      },
      'play in trouble': ['Play this maze'],
    };
    for (const [view, steps] of Object.entries(tour)) {
      await (Array.isArray(steps) ? page.choose(...steps) : steps());
      await page.evaluate(() => new Promise(requestAnimationFrame).then(() => document.fonts.ready).then(() => {}));
      expect.soft(await page.evaluate(faultsOnShow), view).toEqual([]);
      // The checker looks at meaning and colour, so a small display and a phone will do.
      if (width < 800 && language === 'en') expect.soft(await page.violations(), view).toEqual([]);
      await page.keep(view);
    }
  },
);

test.each([[480, 320, 'en'], [800, 480, 'en'], [360, 740, 'en'], ...TRANSLATED])(
  "at %i×%i in %s the same holds in every part of the owner's page",
  { tags: 'long' },
  async (width, height, language) => {
    const daemon = await daemonWith(
      `language = "${language}"\n[button]\nbackend = "none"\n[[buttons]]\npin = 22\n[dial]\npins = [5]\n[[schedule]]\ncron = "30 7 * * 1-5"\ndaily = true\n[presses]\nquiet_hours = "3:00-3:01"\n[[prizes]]\nevery = 25`,
    );
    await daemon.print({ difficulty: 0.5 });
    const isKiosk = width === 480;
    const page = await openIn(language, `${daemon.url}/${isKiosk ? '?kiosk' : ''}#owner`, {
      viewport: { width, height },
    });
    const { t } = page;
    await page.route('**/api/owner/wifi**', (route) => route.fulfill({ json: WIFI }));
    const check = async (view) => {
      await page.keep(`owner ${view}`);
      await page.evaluate(async () => {
        for (const fold of document.querySelectorAll('details')) fold.open = true;
        await document.fonts.ready;
      });
      expect.soft(await page.evaluate(faultsOnShow), view).toEqual([]);
      if (language === 'en') expect.soft(await page.violations(), view).toEqual([]);
    };
    await page.choose('0', 'Log in');
    await page.shows('That is not the PIN.');
    await check('login');
    await page.choose(...pinOf(daemon), 'Log in');
    await page.button('Paper').waitFor();
    await check('menu');
    const parts = await page.getByRole('navigation').getByRole('button').allTextContents();
    expect(parts).toHaveLength(16);
    const isLoaded = {
      [t('Paper')]: 'table',
      [t('Wiring')]: '.header',
      [t('PIN, hand over')]: '.pins',
      [t('Language, screen')]: '.switch >> nth=0',
      [t('Wi-Fi, phones')]: '[type=password]',
    };
    for (const part of parts.slice(0, -1)) {
      await page.choose(part);
      if (part === t('The printer')) await page.choose('Check the box').then(() => page.locator('.findings').waitFor());
      if (part === t('Print a note') && !isKiosk)
        await page.getByRole('textbox', { name: t('Text'), exact: true }).fill('Story time');
      await page.locator(isLoaded[part] ?? '.preview[aria-busy=false]').waitFor();
      await check(part);
      if (part === t('The receipt') && isKiosk) {
        await page.tapOn(page.getByRole('textbox', { name: t('Heading') }));
        await page.button('Done').waitFor();
        await check('keyboard');
        await page.choose('Done');
      }
      await page.choose('Back');
    }
  },
);
