import { expect, test } from 'vitest';
import { useChromium } from '../support/chromium.js';
import { networkPrinter } from '../support/paper.js';
import { startDaemon } from '../support/programs.js';

const open = useChromium();

/** Runs in the page. Gives each control or piece of text that is cut off, too small, unnamed or under another. */
function faultsOnShow() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const faults = [];
  const name = (node) => `"${(node.ariaLabel || node.textContent).slice(0, 40)}"`;
  // These scroll, or show as much as there is room for.
  const MAY_HIDE = '.port, .runners, .waiting, .maze-name, dialog[aria-label="Open a maze"] .content';
  const things = [];
  const look = (node, element, box) => {
    if (box.width === 0 || !element.checkVisibility({ visibilityProperty: true })) return;
    if (element.closest(MAY_HIDE)) return;
    for (let holder = node.parentElement; holder; holder = holder.parentElement) {
      const room = holder.getBoundingClientRect();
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
    things.push({ node, element, box });
  };
  const controls = [...scope.querySelectorAll('button, select, input:not([hidden])')].filter((each) =>
    each.checkVisibility(),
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
      if (across > 1 && down > 1 && !meant) faults.push(`${name(a.node)} overlaps ${name(b.node)}`);
    }
  }
  return controls.length > 2 ? faults : ['too few controls'];
}

test.each([
  [480, 320],
  [800, 480],
  [1920, 1080],
  [360, 740],
])(
  'at %i×%i nothing in any view overlaps or overflows, and every control is named and finger-sized',
  async (width, height) => {
    const printer = await networkPrinter();
    const daemon = await startDaemon(['--printer', printer.uri]);
    await daemon.print({ code: '6HZ8-K45F-K60C' });
    const page = await open(daemon.url, { viewport: { width, height }, reducedMotion: 'reduce' });
    const toTheEnd = (show) => async () => {
      await page.getByLabel('Show').selectOption(show);
      await page.getByLabel('Scrub').fill(await page.getByLabel('Scrub').getAttribute('max'));
    };
    const tour = {
      home: () => page.button('Play this maze').waitFor(),
      print: ['Print'],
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
      open: ['Close', 'File', 'Open'],
      experiment: () => page.choose('small-maze', 'Experiment').then(() => page.shows('Seed')),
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
    }
  },
);
