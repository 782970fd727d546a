import { create } from 'zustand';
import { en } from '#shared/catalogs/en.ts';
import { LANGUAGES, languageOf, translatorFor } from '#shared/messages/languages.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { createTranslator } from '#shared/messages/translator.ts';
import { usePlatform } from './platform.ts';
import { currentSettings, useSettings } from './settings.ts';

const useLanguage = create<{ readonly t: Translator }>(() => ({ t: createTranslator(en, 'en') }));

export function useT(): Translator {
  return useLanguage(({ t }) => t);
}

export function currentT(): Translator {
  return useLanguage.getState().t;
}

async function applyLanguage(): Promise<void> {
  const settings = currentSettings();
  const { systemLanguages } = usePlatform.getState();
  const t = await translatorFor(settings, systemLanguages);
  // The choice may have changed again while the catalog was loading.
  if (currentSettings() !== settings) return applyLanguage();
  const lang = languageOf(settings, systemLanguages);
  Object.assign(document.documentElement, { lang, dir: LANGUAGES[lang].direction });
  document.title = t('app.name');
  useLanguage.setState({ t });
}

/** Settles once the first language is in place. */
export function followLanguage(): Promise<void> {
  useSettings.subscribe((now, before) => {
    if (now.language !== before.language || now.hasLatinDigits !== before.hasLatinDigits)
      void applyLanguage();
  });
  return applyLanguage();
}
