import { setTimeout as sleep } from 'node:timers/promises';
import type { Gpio } from 'onoff';
import { outputOf } from '../base/command-output.js';
import { codeOf, messageOf } from '../base/errors.js';
import {
  type Backend,
  type EdgeListener,
  FIND_LINE,
  fixForLine,
  type Input,
  isHeader,
  type Output,
  pickChip,
  pullAdvice,
  type Wiring,
  WiringFault,
} from './backend.js';
import { type SysfsChip, sysfsChips } from './sysfs-chips.js';

async function claim(chip: SysfsChip, pin: number, direction: 'in' | 'low'): Promise<Gpio> {
  if (pin >= chip.lines) throw new WiringFault(`${chip.label} has no line ${pin}`, FIND_LINE);
  const { Gpio: Line } = await import('onoff').catch(() => {
    throw new Error('the optional package onoff is not installed, or its epoll addon was not compiled');
  });
  for (let tries = 1; ; tries++) {
    try {
      const line = new Line(chip.base + pin, direction);
      // onoff keeps quiet if it cannot set the edge of a line that was exported before.
      if (direction === 'in') line.setEdge('both');
      return line;
    } catch (error) {
      // udev needs a moment to give the group access to a newly exported line.
      if (codeOf(error) !== 'EACCES' || tries === 10)
        throw new WiringFault(`GPIO ${pin} cannot be opened (${messageOf(error)})`, fixForLine(messageOf(error)));
      await sleep(200);
    }
  }
}

/** onoff cannot set a pull resistor, but the Pi's own tools can, and BCM 0 to 8 start pulled up and the rest down. */
async function isPulled(chip: SysfsChip, { pin, active }: Wiring): Promise<boolean> {
  if (!isHeader(chip)) return false;
  for (const tool of ['pinctrl', 'raspi-gpio']) {
    if ((await outputOf(tool, 'set', String(pin), 'ip', active === 'low' ? 'pu' : 'pd')) !== null) return true;
  }
  return pin <= 8 === (active === 'low');
}

function release(line: Gpio): void {
  try {
    line.unexport();
  } catch {
    // The line is gone already.
  }
}

async function input(wiring: Wiring, listener: EdgeListener): Promise<Input> {
  const chip = pickChip(sysfsChips(), wiring.chip);
  const line = await claim(chip, wiring.pin, 'in');
  const pulled = await isPulled(chip, wiring);
  const isDown = (value: number): boolean => (value === 1) === (wiring.active === 'high');
  line.watch((error, value) => (error ? listener.failed(error) : listener.edge(isDown(value), performance.now())));
  return {
    down: isDown(line.readSync()),
    warning: pulled ? undefined : pullAdvice(wiring),
    close: () => release(line),
  };
}

async function output(chip: string | undefined, pin: number): Promise<Output> {
  const line = await claim(pickChip(sysfsChips(), chip), pin, 'low');
  return { set: (on) => line.writeSync(on ? 1 : 0), close: () => release(line) };
}

export const onoff: Backend = { input, output };
