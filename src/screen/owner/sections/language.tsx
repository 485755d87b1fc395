import type { JSX } from 'preact';
import { LANGUAGES, languageOf, locale, t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import { IS_KIOSK } from '../../address.js';
import { ActionButton, saveSettings } from '../actions.js';
import { useOwner } from '../context.js';
import { Select } from '../controls/inputs.js';
import { Setting } from '../controls/setting.js';

/** The languages for which Unicode has capitals of their own, besides Greek, which is known by its letters. */
const OWN_CAPITALS = ['tr', 'az', 'lt'];

/** Offers the phone's language for a box whose language has not been chosen. */
export function LanguageOffer(): JSX.Element | null {
  const { page } = useOwner();
  const language = languageOf(navigator.languages);
  const isChosen = page.origins.some(({ path }) => path[0] === 'language');
  if (IS_KIOSK || isChosen || language === page.settings.language) return null;
  return (
    <ActionButton
      label={t('Use {language} on the box', { language: LANGUAGES[language] })}
      look="primary"
      run={() => saveSettings(phrase('Saved.'), { language })}
    />
  );
}

export function LanguageSettings(): JSX.Element {
  const { get, set } = useOwner();
  const names = new Intl.DisplayNames(locale(), { type: 'language' });
  const language = ['language'];
  const typed = ['receipt', 'locale'];
  return (
    <>
      <Setting title={t('Language')} help={t('For the paper, the screen and this page.')} path={language}>
        <Select<unknown>
          label={t('Language')}
          value={get(language)}
          choices={Object.entries(LANGUAGES)}
          onChange={(next) => set(language, next)}
        />
      </Setting>
      <Setting
        title={t('Capitals')}
        help={t('The language whose rules turn your words and names into capitals. In Turkish, i becomes İ.')}
        path={typed}
      >
        <Select<unknown>
          label={t('Capitals')}
          value={get(typed)}
          choices={[[undefined, t('Standard')], ...OWN_CAPITALS.map((code) => [code, String(names.of(code))] as const)]}
          onChange={(next) => set(typed, next)}
        />
      </Setting>
    </>
  );
}
