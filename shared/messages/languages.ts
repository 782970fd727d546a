import type { Catalog, PuzzleCatalog } from '../catalogs/catalog.ts';
import { en } from '../catalogs/en.ts';
import { createTranslator, type Translator } from './translator.ts';

interface Language {
  /** In the language itself. */
  readonly name: string;
  readonly direction: 'ltr' | 'rtl';
  /** Its own numbering system, by Unicode's name for it. */
  readonly digits: string;
  /** Where a calendar's week starts, from 0 for Monday. */
  readonly firstWeekday: number;
  load(): Promise<Catalog>;
  loadPuzzles(): Promise<PuzzleCatalog>;
}

export const LANGUAGES = {
  en: {
    name: 'English',
    direction: 'ltr',
    digits: 'latn',
    firstWeekday: 0,
    load: async () => en,
    loadPuzzles: async () => (await import('../catalogs/en-puzzles.ts')).enPuzzles,
  },
  fa: {
    name: 'فارسی',
    direction: 'rtl',
    digits: 'arabext',
    firstWeekday: 5,
    load: async () => (await import('../catalogs/fa.ts')).fa,
    loadPuzzles: async () => (await import('../catalogs/fa-puzzles.ts')).faPuzzles,
  },
  ar: {
    name: 'العربية',
    direction: 'rtl',
    digits: 'arab',
    firstWeekday: 5,
    load: async () => (await import('../catalogs/ar.ts')).ar,
    loadPuzzles: async () => (await import('../catalogs/ar-puzzles.ts')).arPuzzles,
  },
} as const satisfies Record<string, Language>;

export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_CHOICES = ['system', ...(Object.keys(LANGUAGES) as LanguageId[])] as const;

export interface LanguageSettings {
  readonly language: (typeof LANGUAGE_CHOICES)[number];
  readonly hasLatinDigits: boolean;
}

/** The chosen language, or else the first of the system's that we have. */
export function languageOf({ language }: LanguageSettings, systemLanguages: readonly string[]): LanguageId {
  if (language !== 'system') return language;
  const spoken = systemLanguages.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return spoken.find((id): id is LanguageId => Object.hasOwn(LANGUAGES, id)) ?? 'en';
}

const translators = new Map<string, Translator>();

/** The same settings give the same object, so that nothing is drawn again for no change. */
export async function translatorFor(
  settings: LanguageSettings,
  systemLanguages: readonly string[],
  hasPuzzles = false,
): Promise<Translator> {
  const id = languageOf(settings, systemLanguages);
  const locale = `${id}-u-nu-${settings.hasLatinDigits ? 'latn' : LANGUAGES[id].digits}`;
  const [catalog, puzzles] = await Promise.all([
    LANGUAGES[id].load(),
    hasPuzzles && LANGUAGES[id].loadPuzzles(),
  ]);
  const key = `${locale} ${hasPuzzles}`;
  if (!translators.has(key)) translators.set(key, createTranslator({ ...catalog, ...puzzles }, locale));
  return translators.get(key) as Translator;
}
