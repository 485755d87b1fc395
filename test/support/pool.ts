import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { RendererPool } from '../../src/render/pool.js';

const pool = new RendererPool(pino({ enabled: false }));

/** Starting a renderer is most of the cost of a box, and built-in modules have no state. So tests share the threads. */
export function sharedPool() {
  onTestFinished(() => pool.stop('owners'));
  return pool;
}
