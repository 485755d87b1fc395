import { useEffect } from 'preact/hooks';
import type { ModuleListing } from '../api/public.js';
import { currentLanguage, type Language, type Messages, setTranslator, t, translator } from '../base/i18n.js';
import { useRerender } from './hooks.js';

type Translated = Pick<ModuleListing, 'translations'>;

let loaded: { language: Language; messages: Messages } = { language: 'en', messages: {} };
let modules: readonly Translated[] = [];

function apply(): void {
  const { language, messages } = loaded;
  setTranslator(
    translator(language, Object.assign({}, ...modules.map((each) => each.translations[language]), messages)),
  );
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
      const isThere = language === loaded.language;
      const messages = isThere
        ? loaded.messages
        : language === 'en'
          ? {}
          : await (await fetch(`locales/${language}.json`)).json();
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

/** The box words some things in English, with details. In another language a plainer sentence stands in for those. */
export function translatedOr(sentence: string, plainer: string): string {
  return currentLanguage() === 'en' || t(sentence) !== sentence ? t(sentence) : plainer;
}
