import { LANGUAGES, languageOf, translatorFor } from '#shared/messages/languages.ts';
import { useShell } from './shell-store.ts';

async function applyLanguage(): Promise<void> {
  const { settings, systemLanguages } = useShell.getState();
  const t = await translatorFor(settings, systemLanguages);
  // The choice may have changed again while the catalog was loading.
  if (useShell.getState().settings !== settings) return applyLanguage();
  const lang = languageOf(settings, systemLanguages);
  Object.assign(document.documentElement, { lang, dir: LANGUAGES[lang].direction });
  document.title = t('app.name');
  useShell.setState({ t });
}

/** Settles once the first language is in place. */
export function followLanguage(): Promise<void> {
  useShell.subscribe(({ settings: now }, { settings: before }) => {
    if (now.language !== before.language || now.hasLatinDigits !== before.hasLatinDigits)
      void applyLanguage();
  });
  return applyLanguage();
}
