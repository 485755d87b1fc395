import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { messageOf } from '../base/errors.js';
import { inEnglish } from '../base/i18n.js';
import type { Gesture } from '../button/gestures.js';
import { Panel } from '../button/panel.js';
import { wiringOf } from '../config/wiring.js';
import { dialInWords } from '../system/checks/button.js';
import type { Setup } from '../system/checks/finding.js';
import { say } from './stdout.js';

const MEANINGS: Record<Gesture, string> = {
  tap: 'Press: a tap, which prints.',
  hold: 'Press: a hold, which prints the last answer key.',
  'held-long': 'Held for ten seconds.',
  'long-hold': 'Press: a long hold, which shuts down if button.shutdown is on.',
  stuck: 'The button is stuck down.',
  'let-go': 'The button was down from the start, and has come up.',
  freed: 'The button is free again.',
};

interface Teller {
  button(pin: number, says: string): void;
  dial(position: number | null): void;
}

/** The daemon has the GPIO lines open, so this follows its events instead. */
function watchDaemon({ url, status }: NonNullable<Setup['daemon']>, tell: Teller): Promise<void> {
  let { dial } = status.button;
  return new Promise((_resolve, reject) => {
    const lost = (): void => reject(new Error('The daemon stopped.'));
    get(`${url}/api/events`, (stream) => {
      createInterface({ input: stream })
        .on('error', lost)
        .on('close', lost)
        .on('line', (line) => {
          const event = line.startsWith('data: ') ? JSON.parse(line.slice('data: '.length)) : {};
          if (event.source === 'button' && 'accepted' in event) {
            const says = event.accepted ? 'Press: the daemon prints it.' : `Press: refused. ${event.message}`;
            tell.button(event.pin ?? status.button.pin, says);
          } else if (event.button && event.button.dial !== dial) {
            dial = event.button.dial;
            tell.dial(dial ?? null);
          }
        });
    }).on('error', lost);
  });
}

/** Shows presses, and turns of the dial, until it is interrupted. */
export async function watchButton({ config, daemon }: Setup): Promise<void> {
  const { backend } = config.button;
  const wiring = wiringOf(config);
  const tell: Teller = {
    button: (pin, says) => say(wiring.others.length > 0 ? `${says} (GPIO ${pin})` : says),
    dial: (position) => say(`Dial: ${inEnglish(dialInWords(position))}`),
  };
  const invite = (): void => say('\nPress the button. Ctrl+C ends this.');
  if (daemon) {
    invite();
    return watchDaemon(daemon, tell);
  }
  await new Promise((_resolve, reject) => {
    Panel.open(backend === 'none' ? 'auto' : backend, wiring, {
      gesture: (pin, gesture) => tell.button(pin, MEANINGS[gesture]),
      turned: tell.dial,
      failed: reject,
    }).then(
      (panel) => {
        for (const signal of ['SIGINT', 'SIGTERM']) {
          process.on(signal, () => {
            panel.close();
            process.exit();
          });
        }
        invite();
      },
      (error: unknown) => reject(new Error(`There is no button to watch (${messageOf(error)}).`)),
    );
  });
}
