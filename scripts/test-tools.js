// Gets the programs that the tests need besides Node, and any that the arguments name.
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { chromiumPath } from './chromium.js';
import { aptInstall, isOnPath } from './debian-packages.js';
import { run } from './shell.js';

if (!chromiumPath() && !existsSync(chromium.executablePath())) {
  console.error('There is no Chromium on PATH, so one will be installed.');
  if (!aptInstall(['chromium-headless-shell']) && !aptInstall(['chromium']))
    run('node_modules/.bin/playwright-core', 'install', 'chromium');
}
aptInstall(['curl', 'python3', ...process.argv.slice(2)].filter((name) => !isOnPath(name)));
if (process.platform === 'linux' && !isOnPath('ip')) aptInstall(['iproute2']);
// The card's image and most desktops have this font, and it must not reach the paper.
if (!existsSync('/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf')) aptInstall(['fonts-noto-color-emoji']);
if (!isOnPath('pdftotext')) aptInstall(['poppler-utils']);
if (!isOnPath('bwrap') && !aptInstall(['bubblewrap']))
  console.error("bubblewrap is missing and could not be installed, so the tests of the students' sandbox are skipped.");
if (!isOnPath('socat') && !aptInstall(['socat'])) {
  console.error('socat is missing and could not be installed, so the tests of the serial link are skipped.');
}
