import type { JSX } from 'preact';
import { msg, t } from '../../../base/i18n.js';
import { Button } from '../../parts/button.js';
import { isSame, useOwner } from '../context.js';
import { Setting } from '../controls/setting.js';

const [CRAYON, DIFFICULTY] = ['crayon', 'difficulty'].map((option) => ['modules', 'maze', option]);
export const ONLY_MODULE = ['presses', 'only'];

/** A child under five cannot read, so she gets only mazes. The shares and the difficulty are kept for later. */
const AUDIENCES = [
  { title: msg('Under 5'), crayon: true },
  { title: msg('5 to 8'), crayon: false, difficulty: ['TRIVIAL', 'MAKE YOU THINK'] },
  { title: msg('9 and up'), crayon: false, difficulty: ['NOT SO HARD', 'HURT ME'] },
  { title: msg('Everyone'), crayon: false, difficulty: ['TRIVIAL', 'HURT ME'] },
];

/** The first question. It is no setting of its own: an answer fills in those below it. */
export function Audience(): JSX.Element {
  const { get, set, setPreviewRequest } = useOwner();
  const isCrayon = get(CRAYON) === true;
  const choose = ({ crayon, difficulty }: (typeof AUDIENCES)[number]): void => {
    set(ONLY_MODULE, crayon ? 'maze' : undefined);
    set(CRAYON, crayon);
    if (difficulty) set(DIFFICULTY, difficulty);
    setPreviewRequest({ module: 'maze' });
  };
  const range = get(DIFFICULTY) ?? AUDIENCES[3].difficulty;
  return (
    <Setting title={t('Who is it for?')}>
      <div class="actions">
        {AUDIENCES.map((audience) => (
          <Button
            key={audience.title}
            label={t(audience.title)}
            on={
              isCrayon === audience.crayon &&
              (isCrayon ? get(ONLY_MODULE) === 'maze' : !get(ONLY_MODULE) && isSame(range, audience.difficulty))
            }
            onClick={() => choose(audience)}
          />
        ))}
      </div>
    </Setting>
  );
}
