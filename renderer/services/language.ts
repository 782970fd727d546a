import { en } from '#shared/catalogs/en.ts';
import { LANGUAGES, languageOf, translatorFor } from '#shared/messages/languages.ts';
import { createTranslator, type Translator } from '#shared/messages/translator.ts';
import { Observable } from '#shared/observable.ts';
import type { SettingsStore } from './settings.ts';

/** The translator, which follows the settings. */
export class Language extends Observable<{ readonly t: Translator }> {
  readonly #settings: SettingsStore;
  readonly #systemLanguages: readonly string[];
  #hasPuzzles = false;

  constructor(settings: SettingsStore, systemLanguages: readonly string[]) {
    super({ t: createTranslator(en, 'en') });
    this.#settings = settings;
    this.#systemLanguages = systemLanguages;
    settings.subscribe((now, before) => {
      if (now.language !== before.language || now.hasLatinDigits !== before.hasLatinDigits) void this.load();
    });
  }

  /** Settles once the chosen language is in place. */
  async load(): Promise<void> {
    const [chosen, hasPuzzles] = [this.#settings.state, this.#hasPuzzles];
    const t = await translatorFor(chosen, this.#systemLanguages, hasPuzzles);
    // What is wanted may have changed again while the catalog was loading.
    if (this.#settings.state !== chosen || this.#hasPuzzles !== hasPuzzles) return this.load();
    const lang = languageOf(chosen, this.#systemLanguages);
    if (lang !== this.state.t.language || !hasPuzzles) document.title = t('app.name');
    Object.assign(document.documentElement, { lang, dir: LANGUAGES[lang].direction });
    this.set({ t });
  }

  /** The first screen does without the texts of the puzzles. */
  loadWithPuzzles(): Promise<void> {
    this.#hasPuzzles = true;
    return this.load();
  }
}
