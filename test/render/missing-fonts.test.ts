import { expect, test } from 'vitest';
import { daemonWith, folderWith, mazebox } from '../support/mazebox.js';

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
  const daemon = await daemonWith(toml);
  const record = await daemon.print({ module: 'note', text: `Secret ${ODD}` });
  const check = await mazebox('run --check', { cwd: folderWith({ 'mazebox.toml': toml }) });
  for (const said of [daemon.stdout, JSON.stringify(record), check.stdout + check.stderr]) {
    expect(said).toContain('no font');
    expect(said).not.toMatch(RegExp(`${ODD}|Secret`, 'u'));
  }
});
