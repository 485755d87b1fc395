import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { boardFault, boardName, hasSystemd } from '../../base/board.js';
import { Clock } from '../../base/clock.js';
import { outputOf } from '../../base/command-output.js';
import { codeOf, messageOf } from '../../base/errors.js';
import { msg } from '../../base/i18n.js';
import { deviceTimeZone, localTime } from '../../base/local-time.js';
import { asPhrase, phrase, together, withTechnical } from '../../base/phrase.js';
import { hasDisplay } from '../../config/phones.js';
import { INSTALL_LIBRARIES } from '../../paper/libraries.js';
import { editCommand, type Finding, fail, note, ok, type Setup } from './finding.js';

/** In a process of their own, because a build for the wrong processor crashes rather than throws. */
async function checkLibraries(): Promise<Finding> {
  const load = (name: string): string => `require(${JSON.stringify(createRequire(import.meta.url).resolve(name))});`;
  const loads = (await outputOf(process.execPath, '-e', load('sharp') + load('@napi-rs/canvas'))) !== null;
  return loads
    ? ok(msg('Node'), phrase('{version}, and the drawing libraries load.', { version: process.version }))
    : fail(
        'Node',
        phrase('{version} cannot load the drawing libraries.', { version: process.version }),
        `${INSTALL_LIBRARIES}    (in the mazebox folder)`,
      );
}

/** The Node version is checked before this runs. */
export async function checkMachine(): Promise<Finding[]> {
  const fault = boardFault();
  return [
    await checkLibraries(),
    fault
      ? fail('Board', asPhrase(fault), asPhrase('move the card to a newer Pi'))
      : ok(msg('Board'), { id: '{name}', values: { name: boardName() } }),
  ];
}

/** A clock that is not set is a failure only if a setting depends on it. */
export function checkClock({ config, daemon }: Setup): Finding[] {
  const { timezone = deviceTimeZone(), schedule, presses } = config;
  const time = `${localTime(new Date(), timezone).slice(0, 16)} (${timezone})`;
  if ((daemon?.status.clock ?? new Clock()).trusted) return [ok(msg('Clock'), phrase('It is {time}.', { time }))];
  const says = phrase(
    'It says {time}, and has not been set since the box started. Until it is, schedules and quiet hours are off, and receipts are counted with no date.',
    { time },
  );
  const fix = phrase(
    "To set it, connect the box to the internet, or fit a clock battery, or log in to the owner's page from a phone.",
  );
  return [schedule.length > 0 || presses.quiet_hours ? fail('Clock', says, fix) : note('Clock', together(says, fix))];
}

export async function checkPort({ config, daemon }: Setup): Promise<Finding[]> {
  if (daemon)
    return [
      ok(
        msg('Port'),
        withTechnical(phrase('The box answers at {url}.', { url: daemon.url }), `The daemon answers at ${daemon.url}.`),
      ),
    ];
  const { host, port } = config.server;
  const server = createServer();
  try {
    await once(server.listen(port, host), 'listening');
    server.close();
    return [ok('Port', asPhrase(`${host}:${port} is free.`))];
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE')
      return [
        fail(
          'Port',
          asPhrase(`${host}:${port} cannot be used: ${messageOf(error)}.`),
          `${editCommand(config.file)}    (server.host, server.port)`,
        ),
      ];
    return [
      fail(
        'Port',
        asPhrase(`Another program is using port ${port}.`),
        `sudo ss -ltnp 'sport = :${port}'    (stop that program, or set server.port)`,
      ),
    ];
  }
}

export async function checkService(): Promise<Finding[]> {
  if (!hasSystemd()) return [note(msg('Service'), phrase('This system does not run systemd, so there is none.'))];
  const findings: Finding[] = [];
  for (const unit of ['mazebox', 'mazebox-kiosk']) {
    const facts = (await outputOf('systemctl', 'show', '--property=LoadState,ActiveState,UnitFileState', unit)) ?? '';
    // The package ships the kiosk's unit, and leaves it off.
    if (unit !== 'mazebox' && /ActiveState=inactive/.test(facts) && /UnitFileState=disabled/.test(facts)) continue;
    if (!facts.includes('LoadState=loaded')) {
      if (unit === 'mazebox')
        findings.push(
          note(
            'Service',
            withTechnical(
              phrase('The box was started by hand, and will not start by itself.'),
              'It is not installed. "sudo mazebox install" makes the box start by itself.',
            ),
          ),
        );
    } else if (unit !== 'mazebox' && facts.includes('ActiveState=inactive') && !hasDisplay())
      findings.push(note('Service', phrase('No display is attached. The screen comes up when one is plugged in.')));
    else if (!facts.includes('ActiveState=active'))
      findings.push(
        fail(
          'Service',
          phrase('{unit} is not running.', { unit }),
          `journalctl -t ${unit} -n 20; sudo systemctl restart ${unit}`,
        ),
      );
    else if (!facts.includes('UnitFileState=enabled'))
      findings.push(
        fail('Service', phrase('{unit} will not start at boot.', { unit }), `sudo systemctl enable ${unit}`),
      );
    else findings.push(ok('Service', phrase('{unit} is running, and starts at boot.', { unit })));
  }
  return findings;
}
