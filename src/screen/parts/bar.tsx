import type { JSX } from 'preact';
import { msg, t } from '../../base/i18n.js';
import type { View } from '../address.js';
import { useSay, useScreen } from '../context.js';
import { Button } from './button.js';
import { Icon } from './icon.js';
import { stateInWords } from './printer-state.js';

const TABS = [
  ['play', msg('Play')],
  ['solvers', msg('Solvers')],
  ['mice', msg('Mice')],
] as const;

export function Bar({ view, name = '' }: { view: View; name?: string }): JSX.Element {
  const { box, go, show, offers } = useScreen();
  const say = useSay();
  const words = stateInWords(box);
  const [title, ...rest] = name.split(' · ');
  const atHome = view === 'home';
  return (
    <header class="bar">
      {atHome ? (
        <h1>
          <img src="./icon.svg" alt="" />
          mazebox
        </h1>
      ) : (
        <nav aria-label={t('Views')}>
          <Button icon="home" label={t('Home')} bare onClick={() => go('home')} />
          {TABS.filter(([tab]) => offers(tab)).map(([tab, label]) => (
            <Button key={tab} icon={tab} label={t(label)} on={view === tab} onClick={() => go(tab)} />
          ))}
          {offers('files') && <Button icon="file" label={t('File')} onClick={() => show('file')} />}
        </nav>
      )}
      {!atHome && <h1 class="unseen">{t(TABS.find(([tab]) => tab === view)?.[1] ?? '')}</h1>}
      <p class="maze-name">
        <span>{title && say(title)}</span>
        {rest.length > 0 && <span>{['', ...rest.map((part) => say(part))].join(' · ')}</span>}
      </p>
      {words && (atHome || words.advice) && (
        <p class={`state ${words.advice ? 'trouble' : ''} ${atHome ? '' : 'brief'}`} role="status">
          <Icon name={words.advice ? 'alert' : 'check'} />
          <span>{words.short}</span>
        </p>
      )}
    </header>
  );
}
