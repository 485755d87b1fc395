import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { outputOf } from '../base/command-output.js';
import { logFailure } from '../base/ignored-errors.js';
import {
  type Backend,
  type EdgeListener,
  fixForLine,
  type Input,
  type Output,
  pickChip,
  type Wiring,
  WiringFault,
} from './backend.js';
import { sysfsChips } from './sysfs-chips.js';

/** A libgpiod tool that cannot have its line says so well within this. */
const START_MS = 250;

interface Tools {
  /** libgpiod 1.6, not 2.x. The two take different flags and print different lines. */
  old: boolean;
  /** The arguments that name the chip. */
  chip: string[];
}

/** A line that a killed run left exported in sysfs is busy for libgpiod. */
function unexport(chipName: string, pin: number): void {
  try {
    writeFileSync('/sys/class/gpio/unexport', String(pickChip(sysfsChips(), chipName).base + pin));
  } catch {
    // It was not exported.
  }
}

async function toolsFor(wanted: string | undefined, pin: number): Promise<Tools> {
  const version = await outputOf('gpiomon', '--version');
  if (version === null) throw new Error('gpiomon is not installed ("sudo apt install gpiod")');
  const listed = [...((await outputOf('gpiodetect')) ?? '').matchAll(/^(\S+) \[(.*)\]/gm)].map(([, name, label]) => ({
    name,
    label,
  }));
  // With no list to look in, a chip that was named is left to gpiomon to find.
  const name = wanted && listed.length === 0 ? wanted : pickChip(listed, wanted).name;
  unexport(name, pin);
  const old = /\bv?1\.\d/.test(version.split('\n')[0]) && !/\bv2\./.test(version);
  return { old, chip: old ? [name] : ['--chip', name] };
}

/** Waits for a tool to take its line, and throws the tool's error output if it exits first. */
async function hold(child: ChildProcess, ended: (error: Error) => void): Promise<void> {
  let complaint = '';
  child.stderr?.on('data', (text: Buffer) => {
    complaint = String(text).trim();
  });
  const end = once(child, 'close').then(
    () => new WiringFault(complaint || `${child.spawnfile} stopped`, fixForLine(complaint)),
    (error: Error) => error,
  );
  const early = await Promise.race([end, sleep(START_MS)]);
  if (early) throw early;
  void end.then((error) => child.killed || ended(error));
}

async function input({ chip: wanted, pin, active }: Wiring, listener: EdgeListener): Promise<Input> {
  const { old, chip } = await toolsFor(wanted, pin);
  const line = [`--bias=pull-${active === 'low' ? 'up' : 'down'}`, ...chip, String(pin)];
  const level = await outputOf('gpioget', ...(old ? [] : ['--numeric']), ...line);
  const child = spawn('gpiomon', [...(old ? ['--line-buffered'] : []), ...line], { stdio: ['ignore', 'pipe', 'pipe'] });
  // 1.6: "event: FALLING EDGE offset: 4 timestamp: [ 12.345678901]". 2.x: "12.345678901 falling gpiochip0 4".
  createInterface({ input: child.stdout }).on('line', (text) => {
    const edge = /rising|falling/i.exec(text)?.[0].toLowerCase();
    const seconds = /\d+\.\d+/.exec(text)?.[0];
    if (edge)
      listener.edge((edge === 'rising') === (active === 'high'), seconds ? Number(seconds) * 1000 : performance.now());
  });
  await hold(child, listener.failed);
  return { down: level === (active === 'high' ? '1' : '0'), close: () => child.kill() };
}

/** gpioset holds a level for as long as it runs, so each change is a new gpioset. */
async function output(wanted: string | undefined, pin: number): Promise<Output> {
  const { old, chip } = await toolsFor(wanted, pin);
  const start = (on: boolean): ChildProcess =>
    spawn('gpioset', [...(old ? ['--mode=signal'] : []), ...chip, `${pin}=${Number(on)}`], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
  let child: ChildProcess | undefined = start(false);
  await hold(child, () => {});
  let next: boolean | undefined;
  const advance = (): void => {
    child =
      next === undefined
        ? undefined
        : start(next)
            .on('error', () => {})
            .on('close', advance);
    next = undefined;
  };
  child.on('close', advance);
  return {
    set(on: boolean): void {
      next = on;
      if (child) child.kill();
      else advance();
    },
    async close(): Promise<void> {
      const last = child?.off('close', advance);
      child = undefined;
      next = undefined;
      // A line keeps its level when gpioset exits, so the last gpioset must have set its level before it is killed.
      if (last?.kill()) await once(last, 'close');
      const dark = start(false);
      await hold(dark, () => {}).catch(logFailure('Switching the lamp off'));
      if (dark.kill()) await once(dark, 'close');
    },
  };
}

export const gpiomon: Backend = { input, output };
