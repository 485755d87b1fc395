import { cpus } from 'node:os';
import { known } from '../src/base/errors.js';
import { daemonMemory, daemonStart } from './daemon.js';
import { memory, startUp } from './footprint.js';
import { frames } from './frames.js';
import { generating } from './generating.js';
import { labels } from './labels.js';
import { mouseSteps } from './mouse-steps.js';
import { pressing } from './pressing.js';
import { programs } from './programs.js';
import { bytes, rendering } from './rendering.js';
import { serial } from './serial.js';
import { solving } from './solving.js';
import { tracing } from './tracing.js';

const PARTS = {
  render: rendering,
  press: pressing,
  bytes,
  serial,
  generate: generating,
  mice: mouseSteps,
  programs,
  solve: solving,
  frames,
  'start-up': startUp,
  labels,
  trace: tracing,
  memory,
  'daemon-start': daemonStart,
  'daemon-memory': daemonMemory,
};

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[known(PARTS, name, 'benchmark')]();
}
