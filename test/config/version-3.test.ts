import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const PHRASES = 'POLAR BEAR,SEA LION';

test('a configuration and settings of version 3 print what they say', async () => {
  const box = await boxWith(fixture('config-v3.toml'));
  expect((await box.print({ module: 'word-search' })).facts.words).toBe(PHRASES);
  expect((await box.print({ module: 'cards' })).facts.deck).toBe('Sums');
  const saved = await boxWith('', { 'mazebox/settings.json': fixture('settings-v3.json') });
  expect((await saved.print({ module: 'cards' })).facts.deck).toBe('Signs');
});

test('lines of spelling words that were stored before version 3 are still phrases, and new ones are a question', async () => {
  const words = 'polar bear\nsea lion';
  const changes = {
    modules: { 'word-search': { words } },
    schedule: [{ cron: '0 7 * * *', module: 'word-search', words }],
  };
  const box = await boxWith('', {
    'mazebox/settings.json': JSON.stringify({ format: 'mazebox-settings', version: 2, changes }),
  });
  const { cron: _, ...scheduled } = box.owner.inForce().schedule[0];
  for (const request of [{ module: 'word-search' }, scheduled])
    expect((await box.print(request)).facts.words).toBe(PHRASES);
  await expect(box.print({ module: 'word-search', words })).rejects.toThrow('Put a comma after each');
});
