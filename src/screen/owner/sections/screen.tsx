import type { JSX } from 'preact';
import { msg, t } from '../../../base/i18n.js';
import { useOwner } from '../context.js';
import { Switch } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';
import { LanguageSettings } from './language.js';

const PARTS = [
  ['solvers', msg('Show Solvers'), msg('How a computer searches a maze.')],
  ['mice', msg('Show Mice'), msg('Races to the cheese, and experiments.')],
  ['files', msg('Show files'), msg('Opening, drawing and saving mazes, and worksheets.')],
];

export function ScreenForm(): JSX.Element {
  const { get, set } = useOwner();
  return (
    <>
      <LanguageSettings />
      {PARTS.map(([part, title, help]) => (
        <Setting key={part} title={t(title)} help={t(help)} path={['screen', part]} beside>
          <Switch
            label={t(title)}
            value={get(['screen', part]) !== false}
            onChange={(on) => set(['screen', part], on)}
          />
        </Setting>
      ))}
    </>
  );
}
