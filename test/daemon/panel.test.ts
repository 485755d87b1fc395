import { expect, test } from 'vitest';
import { spawnDaemon } from '../support/daemon.js';
import { folderWithButton } from '../support/gpio.js';
import { folderWith, launch, mazebox } from '../support/mazebox.js';

const PANEL = `
[[buttons]]
pin = 22
module = "maze"
difficulty = "trivial"

[[buttons]]
pin = 23
difficulty = "hurt me"

[dial]
pins = [5, 6]
choices = [{ module = "eight-ball" }, { module = "maze", difficulty = "expert" }, { difficulty = "no sweat" }]
`;
const panel = (version = '2.2') =>
  folderWithButton(version, { 'mazebox.toml': PANEL }, 1, { 22: 1, 23: 1, 5: 0, 6: 1 });

async function next(daemon, act) {
  const before = (await daemon.get('receipts')).length;
  act();
  await expect.poll(async () => (await daemon.get('receipts')).length).toBe(before + 1);
  return daemon.endOf((await daemon.get('receipts'))[0]);
}

test.each(['1.6.3', '2.2'])(
  'with gpiomon %s, each button prints its own choice, and the dial chooses for the main one',
  async (version) => {
    const { cwd, flip } = panel(version);
    const daemon = await spawnDaemon([], { cwd });
    const tap = (pin) => next(daemon, () => flip(pin, 100));
    const dial = async () => (await daemon.get('status')).button.dial;
    expect([await tap(22), await tap(23), await tap(4)]).toMatchObject([
      { label: 'TRIVIAL', pin: 22, state: 'printed' },
      { label: 'HURT ME', pin: 23 },
      { module: 'eight-ball', source: 'button' },
    ]);
    flip(5);
    await expect.poll(dial).toBeNull();
    expect((await tap(4)).label).toBe('NO SWEAT');
    flip(6, 2, 1);
    await expect.poll(dial).toBe(2);
    expect([(await tap(4)).label, (await tap(22)).label]).toEqual(['EXPERT', 'TRIVIAL']);
    expect((await daemon.get('status')).totals).toMatchObject({ printed: 6, refused: 0 });
  },
);

test("two children who hammer side by side get one each, and a hold gives the key to that button's maze", async () => {
  const { cwd, flip } = panel();
  const daemon = await spawnDaemon([], { cwd });
  for (const pin of [22, 23]) flip(pin, 100, 200, 100, 200, 100);
  await expect.poll(async () => (await daemon.get('status')).totals).toMatchObject({ printed: 2, refused: 4 });
  for (const { pin, code } of await daemon.get('receipts'))
    expect((await next(daemon, () => flip(pin, 2100))).maze).toMatchObject({ code, solution: true });
});

test.each([false, true])('doctor --button shows every button and the dial (with a daemon: %s)', async (withDaemon) => {
  const { cwd, flip } = panel();
  if (withDaemon) await spawnDaemon([], { cwd });
  const doctor = launch(['doctor', '--button', '--port', 0], { cwd });
  await expect.poll(() => doctor.stdout).toContain('Press the button');
  expect(doctor.stdout).toMatch(
    /GPIO 4\b.*\n.*GPIO 22.*\n.*GPIO 23.*\nok +Dial +It is on GPIO 5, 6. It stands at position 1/,
  );
  flip(5);
  await expect.poll(() => doctor.stdout).toContain('Dial: None of its contacts');
  flip(6);
  flip(23, 100);
  await expect.poll(() => doctor.stdout).toMatch(/Press: .*\(GPIO 23\)/);
  await expect.poll(() => doctor.stdout).toContain('Dial: It stands at position 2');
});

test.each([
  ['[[buttons]]\npin = 4', 'buttons[1].pin is wrong: GPIO 4 has a use already'],
  ['[[buttons]]\npin = 5\n[dial]\npins = [6, 5]', 'dial.pins[2] is wrong'],
  ['[[buttons]]\npin = 5\nmodule = "mase"', 'buttons[1]: There is no module called "mase". Did you mean "maze"?'],
  ['[[buttons]]\npin = 5\nmask = "a.png"', 'for buttons[1]'],
  ['[dial]\npins = [5]\nchoices = [{ dificulty = 1 }]', '"dial.choices[1].dificulty" is not a setting'],
  ['[dial]\npins = [5]\nchoices = [{}, {}, {}]', 'dial.choices is wrong'],
])('%j is refused', async (toml, says) => {
  const cwd = folderWith({ 'mazebox.toml': toml });
  expect(await mazebox('run --check', { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(says) });
});
