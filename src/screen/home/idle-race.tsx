import type { JSX } from 'preact';
import { t } from '../../base/i18n.js';
import { freshSeed } from '../../base/random.js';
import { generateFromSeed } from '../../maze/generate.js';
import type { MouseName } from '../../maze/mice/index.js';
import { Board } from '../board/board.js';
import { prefersStillness, useSteps } from '../hooks.js';
import { Race } from '../mice/race.js';

const RUNNERS: MouseName[] = ['systematic', 'wall-follower', 'flood-fill', 'systematic', 'nosy'];
const UNITS_A_SECOND = 5;

export function newRace(): Race {
  const seed = freshSeed();
  return new Race(
    generateFromSeed({ shape: seed % 3 ? 'square' : 'hex', rows: 9, cols: 8, algorithm: 'growing-tree' }, seed),
    seed,
  );
}

/** The idle animation: mice that run one maze after another. */
export function IdleRace({ race, setRace }: { race: Race; setRace(next: Race): void }): JSX.Element {
  useSteps(prefersStillness() ? 0 : UNITS_A_SECOND, (units) => {
    race.advance(units);
    // They set off a few steps apart.
    const last = race.runs.at(-1);
    if (race.runs.length < RUNNERS.length && (!last || last.time >= 3 || last.state !== 'running'))
      race.add(RUNNERS[race.runs.length]);
    else if (!race.isOn) setRace(newRace());
  });
  return (
    <div class="receipt idle-race">
      <Board stage={race.stage} label={t('Mice running through a maze')} />
    </div>
  );
}
