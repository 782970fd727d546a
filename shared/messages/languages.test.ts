import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { en } from '../catalogs/en.ts';
import { parseMineCount } from '../minroob/match/setup.ts';
import { LANGUAGES, languageOf, translatorFor } from './languages.ts';

const inLanguage = (language, hasLatinDigits = false) => translatorFor({ language, hasLatinDigits }, []);

/** For each message, the values that it takes. */
function slotsOf(catalog) {
  const slots = (nodes) =>
    nodes.flatMap((node) => [
      ...(node.type > 0 && node.value ? [node.value] : []),
      ...Object.values(node.options ?? {}).flatMap((option) => slots(option.value)),
    ]);
  const messages = Object.entries(catalog).flatMap(([section, all]) =>
    Object.entries(all).map(([name, text]) => [`${section}.${name}`, text]),
  );
  return Object.fromEntries(
    messages.map(([key, text]) => [
      key,
      text
        ? new Set(slots(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst()))
        : 'empty',
    ]),
  );
}

describe.each(Object.keys(LANGUAGES).filter((id) => id !== 'en'))('%s', (id) => {
  it('has every message, each taking the same values as in English', async () => {
    expect(slotsOf(await LANGUAGES[id].load())).toEqual(slotsOf(en));
    expect(slotsOf(await LANGUAGES[id].loadPuzzles())).toEqual(slotsOf(await LANGUAGES.en.loadPuzzles()));
  });
});

it.each(['fa', 'ar'])('isolates a Latin name in a sentence in %s', async (id) => {
  expect((await inLanguage(id))('game.wins', { name: 'Ann 2' })).toContain('\u2068Ann 2\u2069');
});

it('follows the first system language that it has, unless one is chosen', () => {
  const system = { language: 'system', hasLatinDigits: false } as const;
  expect([['de', 'fa_IR', 'en'], ['ar-EG'], ['de'], []].map((tags) => languageOf(system, tags))).toEqual([
    'fa',
    'ar',
    'en',
    'en',
  ]);
  expect(languageOf({ ...system, language: 'en' }, ['fa'])).toBe('en');
});

it('uses all of Arabic’s plurals', async () => {
  const t = await inLanguage('ar');
  expect([1, 2, 3, 11, 100].map((count) => t('game.mines', { count }))).toEqual([
    'لغم واحد',
    'لغمان',
    '٣ ألغام',
    '١١ لغمًا',
    '١٠٠ لغم',
  ]);
});

it('writes digits in the language’s way or the Latin, also those in its sentences', async () => {
  const [own, latin] = [await inLanguage('fa'), await inLanguage('fa', true)];
  expect([own, latin].map((t) => t('game.mines', { count: 15 }))).toEqual(['۱۵ مین', '15 مین']);
  expect(latin('shortcuts.jump')).toContain('1 تا 10');
});

it('leaves plain English plain, and isolates a right-to-left name in it', async () => {
  const t = await inLanguage('en');
  expect(['Ann', 'مینا'].map((name) => t('game.wins', { name }))).toEqual([
    'Ann wins!',
    '\u2068مینا\u2069 wins!',
  ]);
});

it('reads numbers in any of the digits', () => {
  expect(['۱۵', '١٥', ' 1۵ ', '۱٬۵۰۰', '1,500', '1,5'].map((text) => parseMineCount(text, 20).value)).toEqual(
    [15, 15, 15, 1500, 1500, undefined],
  );
});

it.each(Object.keys(LANGUAGES))(
  'asks %s to count only with `count`, since other numbers arrive as text',
  async (id) => {
    const messages = Object.values(await LANGUAGES[id].load()).flatMap(Object.values);
    expect(messages.filter((text) => /\{(?!count,)\w+, (number|plural)/.test(text))).toEqual([]);
  },
);
