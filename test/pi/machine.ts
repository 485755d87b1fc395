import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CACHE } from './debian.js';

const KERNEL_FLAGS = [
  'console=ttyAMA0 rw quiet loglevel=1 systemd.show_status=0',
  // With fine timers, the USB gadget alone would interrupt the emulator 8,000 times a second.
  'highres=off',
  // On a busy host, udev can take longer than the usual 90 seconds to find the boot partition.
  'systemd.default_device_timeout_sec=900',
].join(' ');

/**
 * Boots the virtual Pi: a Cortex-A53, the core of the Pi 3 and the Zero 2 W, with no network. Its clock starts in 1970,
 * as a Pi's does, unless it has a `battery`.
 */
export async function bootPi({ disk, kernel, initrd, cmdline }, { battery = false, display = false } = {}) {
  const parts = [
    ...['-kernel', kernel, '-initrd', initrd, '-append', `${cmdline} ${KERNEL_FLAGS}`],
    ...['-drive', `file=${disk},format=raw,if=virtio,cache=unsafe`],
    ...['-rtc', `base=${battery ? 'utc' : '1970-01-02'}`],
    ...(display ? ['-device', 'virtio-gpu-pci,xres=800,yres=480'] : []),
  ];
  const folder = mkdtempSync(join(tmpdir(), 'mazebox-pi-'));
  const machine = '-M virt -accel tcg -cpu cortex-a53 -smp 2 -m 1024 -nic none -display none -serial stdio'.split(' ');
  const sockets = ['monitor', 'qtest'].flatMap((name) => [`-${name}`, `unix:${folder}/${name},server=on,wait=off`]);
  const qemu = spawn('qemu-system-aarch64', [...machine, ...sockets, '-qtest-log', '/dev/null', ...parts], {
    cwd: CACHE,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const off = once(qemu, 'exit');
  let console = '';
  qemu.stdout.setEncoding('utf8').on('data', (text) => {
    console += text.replaceAll('\r', '');
  });
  const expectText = async (pattern) => {
    while (!pattern.test(console)) {
      if ((qemu.exitCode ?? qemu.signalCode) !== null) throw new Error(`The virtual Pi stopped:\n${console}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return pattern.exec(console);
  };
  await expectText(/SHELL-READY/);
  /** Sends a line to one of QEMU's sockets, and waits for an answer that matches. */
  const ask = async (name, line, pattern) => {
    const socket = connect(`${folder}/${name}`);
    socket.write(`${line}\n`);
    let said = '';
    for await (const bytes of socket) {
      said += bytes;
      if (pattern.test(said)) return pattern.exec(said);
    }
    throw new Error(`QEMU answered "${line}" with: ${said}`);
  };
  const [, chip] = await ask('monitor', 'info qom-tree /machine/unattached', /(\/device\[\d+\]) \(pl061\)/);

  let turn = Promise.resolve();
  /** Runs a line of shell as root. */
  const attempt = (command) => {
    const result = turn.then(async () => {
      console = '';
      qemu.stdin.write(`echo "<<""<"; (${command}) </dev/null 2>&1; echo ">>"">$?."\n`);
      const [, output, status] = await expectText(/<<<\n(.*)>>>(\d+)\./s);
      return { output: output.trim(), status: Number(status) };
    });
    turn = result.catch(() => {});
    return result;
  };
  return {
    off,
    attempt,
    async run(command) {
      const { output, status } = await attempt(command);
      if (status !== 0) throw new Error(`"${command}" failed with status ${status}:\n${output}`);
      return output;
    },
    async reboot() {
      await attempt('systemd-run --quiet --on-active=1 --timer-property=AccuracySec=1s systemctl reboot');
      await expectText(/SHELL-READY/);
    },
    /** Puts a line of the GPIO chip high or low, where it stays until it is set again. */
    setLine: (line, level) =>
      ask('qtest', `set_irq_in /machine/unattached${chip} unnamed-gpio-in ${line} ${level}`, /^OK/m),
    /** Writes what the display shows to a PNG file. */
    screenshot: (path) => ask('monitor', `screendump ${path} -f png`, /\(qemu\).*\n.*\(qemu\)/s),
    /** Pulls the plug. What the guest had not written to its disk is lost. */
    async stop() {
      qemu.kill('SIGKILL');
      await off;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
