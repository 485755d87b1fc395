import { execFileSync, spawnSync } from 'node:child_process';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { findProgram } from '../../src/base/files.js';
import { folderWith } from '../support/mazebox.js';

test.runIf(findProgram('pdftoppm'))("the case's template is at true size, and follows the measurements", async () => {
  const out = folderWith();
  execFileSync(process.execPath, ['scripts/case.js', '--out', out, '--width', '150']);
  expect(String(execFileSync('pdftotext', [`${out}/template.pdf`, '-']))).toMatch(/Base: 272 × 238/);
  // At 254 dpi a pixel is a tenth of a millimetre. This part of the first page holds only the check square.
  const part = '-r 254 -f 1 -l 1 -x 50 -y 1800 -W 610 -H 700 -png'.split(' ');
  const { info } = await sharp(execFileSync('pdftoppm', [...part, `${out}/template.pdf`]))
    .trim()
    .toBuffer({ resolveWithObject: true });
  expect([info.width, info.height].map((pixels) => Math.floor(pixels / 10))).toEqual([50, 50]);
  expect(spawnSync(process.execPath, ['scripts/case.js', '--out', out, '--slot', 'wide']).status).toBe(2);
});
