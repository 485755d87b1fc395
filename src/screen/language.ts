import { useEffect } from 'preact/hooks';
import type { Key } from '../api/problem.js';
import type { ModuleListing } from '../api/public.js';
import { type Language, type Messages, setTranslator, type Translator, translator } from '../base/i18n.js';
import { useRerender } from './hooks.js';

/** A made-up language in which every message is marked. The tests serve its file, to find text that has no translation. */
const PSEUDO_LOCALE = 'en-XA';

type Translated = Pick<ModuleListing, 'translations'>;

let loaded: { language: Language; messages: Messages } = { language: 'en', messages: {} };
let modules: readonly Translated[] = [];

let allMessages: Messages = {};

/** Returns a translator into the screen's language that calls settings by other names than their keys. */
export function withSettingNames(nameOf: (key: Key) => string): Translator {
  return translator(loaded.language, allMessages, { nameOf });
}

function apply(): void {
  const { language, messages } = loaded;
  allMessages = Object.assign({}, ...modules.map((each) => each.translations[language]), messages);
  setTranslator(translator(language, allMessages));
  document.documentElement.lang = language;
}

/** An outsider's module brings the words for its own title, presets and form. */
export function addModuleTranslations(listed: readonly Translated[]): void {
  if (listed.length > 0) modules = listed;
  apply();
}

/** Fetches a language when it is first wanted, and draws the page again in it. */
export function useLanguage(language: Language, listed: readonly Translated[]): void {
  const rerender = useRerender();
  useEffect(() => {
    let isWanted = true;
    const load = async (): Promise<void> => {
      const file = language === 'en' && navigator.language === PSEUDO_LOCALE ? PSEUDO_LOCALE : language;
      const messages = file === 'en' ? {} : await (await fetch(`locales/${file}.json`)).json();
      if (!isWanted) return;
      loaded = { language, messages };
      addModuleTranslations(listed);
      rerender();
    };
    load().catch(console.warn);
    return () => {
      isWanted = false;
    };
  }, [language, listed]);
}
