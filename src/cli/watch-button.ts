import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { openButton } from '../button/button.js';
import type { Gesture } from '../button/gestures.js';
import { DEFAULT_PIN } from '../daemon/config/schema.js';
import { messageOf } from '../errors.js';
import type { Setup } from '../system/checks/finding.js';
import { say } from './say.js';

const MEANINGS: Record<Gesture, string> = {
  tap: 'Press: a tap, which prints.',
  hold: 'Press: a hold, which prints the last answer key.',
  'held-long': 'Held for ten seconds.',
  'long-hold': 'Press: a long hold, which shuts down if button.shutdown is on.',
  stuck: 'The button is stuck down.',
  freed: 'The button is free again.',
};

/** The daemon holds the line, so its events tell of the presses. */
function watchDaemon(url: string): Promise<void> {
  return new Promise((_resolve, reject) => {
    const lost = (): void => reject(new Error('The daemon stopped.'));
    get(`${url}/api/events`, (stream) => {
      createInterface({ input: stream })
        .on('error', lost)
        .on('close', lost)
        .on('line', (line) => {
          const event = line.startsWith('data: ') ? JSON.parse(line.slice('data: '.length)) : {};
          if (event.source === 'button' && 'accepted' in event)
            say(event.accepted ? 'Press: the daemon prints it.' : `Press: refused. ${event.message}`);
        });
    }).on('error', lost);
  });
}

/** Shows presses until it is interrupted. */
export async function watchButton({ config, daemon }: Setup): Promise<void> {
  const { backend, pin = DEFAULT_PIN, chip, active } = config.button;
  const invite = (): void => say('\nPress the button. Ctrl+C ends this.');
  if (daemon) {
    invite();
    return watchDaemon(daemon.url);
  }
  await new Promise((_resolve, reject) => {
    openButton(
      backend === 'none' ? 'auto' : backend,
      { pin, chip, active },
      { gesture: (gesture) => say(MEANINGS[gesture]), failed: reject },
    ).then(
      (button) => {
        for (const signal of ['SIGINT', 'SIGTERM']) {
          process.on(signal, () => {
            button.close();
            process.exit();
          });
        }
        invite();
      },
      (error: unknown) => reject(new Error(`There is no button to watch (${messageOf(error)}).`)),
    );
  });
}
