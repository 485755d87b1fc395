import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pickChip } from '../../src/button/backend.js';
import { Debouncer } from '../../src/button/debounce.js';
import { Gestures } from '../../src/button/gestures.js';
import { Lamp } from '../../src/button/lamp.js';
import { sysfsChips } from '../../src/button/sysfs-chips.js';
import { folderWith } from '../support/mazebox.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The gestures made by levels that each last so many milliseconds, starting with the opposite of `downAtStart`. */
function gesturesOf(times, downAtStart = false, wait = 100) {
  const made = [];
  const gestures = new Gestures(downAtStart, (gesture) => made.push(gesture));
  const debouncer = new Debouncer(downAtStart, (down, at) => gestures.change(down, at));
  for (const [i, time] of [...times, wait].entries()) {
    debouncer.edge(i % 2 === Number(downAtStart), Date.now());
    vi.advanceTimersByTime(time);
  }
  return made;
}

test.each([
  ['a clean press', [80], ['tap']],
  ['bounce on the way down and up', [1, 2, 1, 1, 90, 2, 1, 3, 1], ['tap']],
  ['a 5 ms glitch', [5], []],
  ['a burst of motor noise', Array(41).fill(4), []],
  ['a dropout while it is held', [300, 5, 300], ['tap']],
  ['two presses', [60, 60, 60], ['tap', 'tap']],
  ['a hold of two seconds', [2050], ['hold']],
  ['a hold of ten', [10_500], ['held-long', 'long-hold']],
  ['a stuck button, then a press', [60_000, 100, 80], ['held-long', 'stuck', 'freed', 'tap']],
])('%s', (_name, times, gestures) => {
  expect(gesturesOf(times)).toEqual(gestures);
});

test('nothing happens until the button is released', () => {
  expect(gesturesOf([], false, 5000)).toEqual([]);
});

test('a button held at start-up is no press, even if it bounces', () => {
  expect(gesturesOf([2, 500], true)).toEqual(['let-go']);
  expect(gesturesOf([100, 80], true)).toEqual(['let-go', 'tap']);
});

test("the header's chip and its base are found by label, whatever their numbers", () => {
  const chip = (base, label, name) => ({
    [`gpiochip${base}/base`]: `${base}\n`,
    [`gpiochip${base}/label`]: `${label}\n`,
    [`gpiochip${base}/ngpio`]: '54\n',
    [`gpiochip${base}/device/${name}/dev`]: '',
  });
  const chips = sysfsChips(
    folderWith({ ...chip(512, 'gpio-brcmstb', 'gpiochip10'), ...chip(571, 'pinctrl-rp1', 'gpiochip0') }),
  );
  expect([undefined, 'gpiochip10', '/dev/gpiochip0', '10'].map((name) => pickChip(chips, name).base)).toEqual([
    571, 512, 571, 512,
  ]);
  expect(() => pickChip(chips.slice(0, 1), undefined)).toThrow(
    'no Raspberry Pi GPIO chip was found (there is gpio-brcmstb)',
  );
});

test('the lamp is steady, pulses or blinks, and goes out at the end', () => {
  const levels = [];
  const lamp = new Lamp({ set: (on) => levels.push(Number(on)), close: () => {} });
  const seen = ['steady', 'pulsing', 'blinking'].map((signal) => {
    lamp.show(signal);
    vi.advanceTimersByTime(1100);
    return levels.splice(0).join('');
  });
  lamp.close();
  expect([...seen, levels]).toEqual(['1', '1010', '10101', [0]]);
});
