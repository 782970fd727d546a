import { en } from '#shared/catalogs/en.ts';
import { LANGUAGES, languageOf, translatorFor } from '#shared/messages/languages.ts';
import { createTranslator, type Translator } from '#shared/messages/translator.ts';
import { Observable } from '#shared/observable.ts';
import type { SettingsStore } from './settings.ts';

export type Language = Observable<{ readonly t: Translator }>;

/** Settles once the first language is in place. */
export async function followLanguage(
  settings: SettingsStore,
  systemLanguages: readonly string[],
): Promise<Language> {
  const language: Language = new Observable({ t: createTranslator(en, 'en') });
  async function apply(): Promise<void> {
    const chosen = settings.state;
    const t = await translatorFor(chosen, systemLanguages);
    // The choice may have changed again while the catalog was loading.
    if (settings.state !== chosen) return apply();
    const lang = languageOf(chosen, systemLanguages);
    Object.assign(document.documentElement, { lang, dir: LANGUAGES[lang].direction });
    document.title = t('app.name');
    language.set({ t });
  }
  settings.subscribe((now, before) => {
    if (now.language !== before.language || now.hasLatinDigits !== before.hasLatinDigits) void apply();
  });
  await apply();
  return language;
}
