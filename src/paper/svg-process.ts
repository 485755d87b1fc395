import { buffer } from 'node:stream/consumers';
import { sharpLibrary } from './libraries.js';

// A program that draws the SVG on its standard input as a PNG. What an SVG costs cannot be told from its header: it may
// embed pictures, filters or patterns of any size. So it is drawn in a process that kills itself past a limit.

const MAX_RESIDENT_MB = 120;
const MAX_SECONDS = 20;
const SIDE = 1600;

// libvips works in threads of its own, so this timer keeps running.
setInterval(() => {
  if (process.memoryUsage.rss() > MAX_RESIDENT_MB * 2 ** 20 || process.uptime() > MAX_SECONDS)
    process.kill(process.pid, 'SIGKILL');
}, 2).unref();

const sharp = sharpLibrary();
sharp.concurrency(1);
const image = sharp(await buffer(process.stdin), { limitInputPixels: false }).resize(SIDE, SIDE, { fit: 'inside' });
process.stdout.write(await image.png({ compressionLevel: 1 }).toBuffer());
