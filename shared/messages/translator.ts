import { IntlMessageFormat } from 'intl-messageformat';
import type { Catalog, MessageKey } from '../catalogs/catalog.ts';
import type { Problem } from '../result.ts';
import { clamp, isIntegerIn, once } from '../values.ts';
import { withLatinDigits } from './digits.ts';

export type MessageValues = Readonly<Record<string, string | number>>;

export type Parts<Part> = readonly (string | Part)[];

export interface Translator {
  (key: MessageKey, values?: MessageValues): string;
  /** A message with things in it that are not text. Each such value is a list of texts and things. */
  parts<Part extends object>(
    key: MessageKey,
    values: Readonly<Record<string, string | number | Parts<Part>>>,
  ): Parts<Part>;
  readonly language: string;
  /** The language with its digits, for `Intl`. */
  readonly locale: string;
  number(value: number): string;
  percent(share: number): string;
  /** Rounded, but never to a certainty that it is not. */
  chance(share: number): string;
  date(time: number): string;
  list(items: readonly string[]): string;
  /** Minutes, seconds and hundredths. */
  stopwatch(ms: number): string;
  /** Minutes and seconds. */
  clock(ms: number): string;
  problem(problem: Problem): string;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name in one script from reordering the sentence in another around it. */
function isolated(text: string, sentence: string): string {
  return RIGHT_TO_LEFT.test(text + sentence) ? `\u2068${text}\u2069` : text;
}

export function wholePercent(chance: number): number {
  return chance % 1 === 0 ? 100 * chance : clamp(Math.round(100 * chance), 1, 99);
}

/** Messages are ICU. A value named `count` chooses the plural; other numbers are only formatted. */
export function createTranslator(catalog: Catalog, locale: string): Translator {
  // Only date patterns need it, which no message has, and it loads every locale's data before the first frame.
  IntlMessageFormat.resolveLocale = (): undefined => undefined;
  const compiled = new Map<MessageKey, IntlMessageFormat>();
  const numbers = once(() => new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }));
  const percents = once(() => new Intl.NumberFormat(locale, { style: 'percent' }));
  const dates = once(() => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }));

  const seconds = once(
    () => new Intl.NumberFormat(locale, { minimumIntegerDigits: 2, minimumFractionDigits: 2 }),
  );
  const lists = once(() => new Intl.ListFormat(locale));
  const plurals = once(() => new Intl.PluralRules(locale));
  // Shared, or every message would build its own, which slows the first screen.
  const formatters = {
    getNumberFormat: () => ({ format: number }) as Intl.NumberFormat,
    getDateTimeFormat: dates,
    getPluralRules: plurals,
  };
  const hasLatinDigits = locale.endsWith('-latn');
  const numerals: string[] = [];

  /** Boards show the same few small numbers hundreds of times. */
  function number(value: number): string {
    if (!isIntegerIn(value, 0, 400)) return numbers().format(value);
    numerals[value] ??= hasLatinDigits ? String(value) : numbers().format(value);
    return numerals[value];
  }

  function formatted(key: MessageKey, values?: Readonly<Record<string, string | number | object>>): unknown {
    const [section, name] = key.split('.') as [keyof Catalog, string];
    const written = (catalog[section] as Record<string, string>)[name];
    const message = hasLatinDigits ? withLatinDigits(written) : written;
    if (!values) return message;
    const format =
      compiled.get(key) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true, formatters });
    compiled.set(key, format);
    const shown = Object.entries(values).map(([slot, value]) => {
      if (typeof value === 'string') return [slot, isolated(value, message)];
      return [slot, slot === 'count' || typeof value === 'object' ? value : number(value)];
    });
    return format.format(Object.fromEntries(shown));
  }

  const translate = (key: MessageKey, values?: MessageValues): string => formatted(key, values) as string;

  return Object.assign(translate, {
    parts: <Part extends object>(
      key: MessageKey,
      values: Readonly<Record<string, string | number | Parts<Part>>>,
    ) => [formatted(key, values)].flat(2) as Parts<Part>,
    chance: (share: number) => percents().format(wholePercent(share) / 100),
    language: locale.split('-')[0],
    locale,
    number,
    clock: (ms: number) =>
      `${number(Math.floor(ms / 60_000))}:${number(Math.floor(ms / 10_000) % 6)}${number(Math.floor(ms / 1000) % 10)}`,
    percent: (share: number) => percents().format(share),
    stopwatch: (ms: number) =>
      `${number(Math.floor(ms / 60_000))}:${seconds().format(Math.floor((ms % 60_000) / 10) / 100)}`,
    list: (items: readonly string[]) => lists().format(items),
    date: (time: number) => dates().format(time),
    problem: ({ code, values }: Problem) => translate(`problem.${code}`, values),
  });
}
