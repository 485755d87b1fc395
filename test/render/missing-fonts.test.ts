import { expect, test } from 'vitest';
import { countDots } from '../../src/paper/dots.js';
import { render } from '../../src/paper/render.js';
import { spawnDaemonWith } from '../support/daemon.js';
import { folderWith, mazebox } from '../support/mazebox.js';

/** For private use, so no font has it. */
const ODD = '\u{F1234}';

test.each([
  [['print', 'eight-ball', '--option', `answers=["${ODD}"]`], ODD],
  [['print', 'maze', '--difficulty', 0, '--title', ODD], ODD],
  [['print', 'note', '--option', `text=${ODD}`], 'some of its characters'],
  [['generate', '--difficulty', 0, '--title', ODD, '-o', 'set.pdf'], ODD],
])('%j warns of a character with no font', async (args, named) => {
  expect((await mazebox(args)).stderr).toMatch(RegExp(`no font for "?${named}`, 'u'));
});

test("a private note's characters reach no log, record or check", async () => {
  const toml = `[modules.note]\ntext = "Secret ${ODD}"\n[[schedule]]\ncron = "0 7 * * *"\nmodule = "note"\ntext = "Secret ${ODD}"`;
  const daemon = await spawnDaemonWith(toml);
  const record = await daemon.print({ module: 'note', text: `Secret ${ODD}` });
  const check = await mazebox('run --check', { cwd: folderWith({ 'mazebox.toml': toml }) });
  for (const said of [daemon.stdout, JSON.stringify(record), check.stdout + check.stderr]) {
    expect(said).toContain('no font');
    expect(said).not.toMatch(RegExp(`${ODD}|Secret`, 'u'));
  }
});

test.each(['☀️', '⭐️', '❄️', '⚠️', '1️⃣', '❤️'])('%s, as a phone types it, prints as the plain emoji does', async (emoji) => {
  const paper = { width: 384, dotsPerMm: 8, grain: 1 };
  const [typed, plain] = await Promise.all(
    [emoji, emoji.replace('\ufe0f', '')].map((text) => render([{ type: 'text', text, size: 40 }], paper)),
  );
  expect(countDots(typed.data)).toBeGreaterThan(150);
  expect(typed).toEqual(plain);
});

test('a character that prints nothing is warned of, and a note of nothing but invisible ones is refused', async () => {
  expect((await mazebox(['print', 'maze', '--difficulty', 0, '--title', '\u2800'])).stderr).toContain('no font');
  expect(await mazebox(['print', 'note', '--option', 'text=\u200b\u3164'])).toMatchObject({ status: 2 });
});
