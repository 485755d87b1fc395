import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { boxWith } from '../support/box.js';
import { spawnDaemon } from '../support/daemon.js';
import { ownerOf } from '../support/owner.js';
import { markSvg } from '../support/pictures.js';

const mark = (width, height) => sharp(markSvg({ width, height, scale: width / 500 }));
const asValue = (bytes) => `data:image/png;base64,${bytes.toString('base64')}`;

/** A small progressive JPEG whose header claims a size. A decoder takes its memory by the header. */
async function progressiveJpeg(side) {
  const jpeg = await mark(440, 200).jpeg({ progressive: true }).toBuffer();
  const frame = jpeg.indexOf(Buffer.of(0xff, 0xc2));
  for (const at of [5, 7]) jpeg.writeUInt16BE(side, frame + at);
  return jpeg;
}

test('pictures that would cost too much are refused by every way in, and those accepted keep the box under 300 MB', async ({
  skip,
}) => {
  skip(process.platform !== 'linux');
  const daemon = await spawnDaemon();
  const owner = await ownerOf(daemon);
  await owner.post('preview', {});
  const vast = await progressiveJpeg(14_000);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><image width="99" height="99" href="data:image/jpeg;base64,${vast.toString('base64')}"/></svg>`;
  for (const picture of [vast, Buffer.from(svg), await mark(30_000, 40).png().toBuffer()]) {
    const settings = { receipt: { logo: asValue(picture) } };
    const backup = { format: 'mazebox-backup', version: 1, settings };
    for (const answer of [
      await owner.post('logo', picture),
      await owner.save(settings),
      await owner.post('restore', backup),
    ])
      expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining('the box can spare')]);
  }
  for (const picture of [mark(4000, 3000).jpeg({ progressive: true }), mark(3000, 3000).png({ progressive: true })])
    expect((await owner.post('logo', await picture.toBuffer())).status).toBe(200);
  expect((await owner.post('logo', markSvg())).status).toBe(200);
  const [, peakKb] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${daemon.child.pid}/status`, 'utf8'));
  expect(peakKb / 1024).toBeLessThan(300);
});

test('a picture that is saved or restored as it is gets stored shrunk', async () => {
  const box = await boxWith();
  const settings = { receipt: { logo: asValue(await mark(3000, 2000).jpeg().toBuffer()) } };
  for (const store of [
    () => box.owner.save(settings),
    () => box.owner.restore({ format: 'mazebox-backup', version: 1, settings }),
  ]) {
    await store();
    const stored = Buffer.from(box.settings.stored().changes.receipt.logo.split(',')[1], 'base64');
    expect(await sharp(stored).metadata()).toMatchObject({ format: 'png', width: 1040 });
  }
});

test('a costly logo that is in the file or was stored is left out, and the box starts', async () => {
  const vast = await progressiveJpeg(14_000);
  const stored = JSON.stringify({ version: 1, changes: { receipt: { logo: asValue(vast), heading: 'Ours' } } });
  for (const box of [
    await boxWith('[receipt]\nlogo = "logo.jpg"', { 'logo.jpg': vast }),
    await boxWith('', { 'mazebox/settings.json': stored }),
  ])
    expect([box.owner.page().leftOut, await box.print()]).toMatchObject([
      [{ key: ['receipt', 'logo'] }],
      { state: 'printed' },
    ]);
});
