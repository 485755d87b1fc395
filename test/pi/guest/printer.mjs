// The virtual printer at the far end of the USB cable.
import { execFileSync } from 'node:child_process';
import { constants, openSync, readSync, writeSync } from 'node:fs';
import { Tray } from '../../../src/printer/virtual/tray.js';
import { VirtualPrinter } from '../../../src/printer/virtual/virtual-printer.js';

const cable = openSync('/dev/g_printer0', constants.O_RDWR | constants.O_NONBLOCK);
const tray = new Tray('/tmp/paper');
const answers = [];
// It has no name to give when asked, so only its USB id can tell what it is.
const printer = new VirtualPrinter({ personality: 'tm-t20', model: '' })
  .on('sheet', (sheet) => tray.add(sheet))
  .on('answer', (bytes) => answers.push(...bytes));
const buffer = Buffer.alloc(65_536);
printer.connect('usb');
process.on('SIGUSR2', () => (printer.isStopped ? printer.clearFaults() : printer.cause('paper-out')));
execFileSync('systemd-notify', ['--ready']);

setInterval(() => {
  for (const step of [
    () => printer.receive(Buffer.from(buffer.subarray(0, readSync(cable, buffer)))),
    () => answers.length > 0 && answers.splice(0, writeSync(cable, Buffer.from(answers))),
  ]) {
    try {
      step();
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
    }
  }
}, 60);
