import type { Parts, Translator } from '../../messages/translator.ts';
import { type ClueId, isCell } from '../clues/clue-id.ts';
import { LETTERS } from '../clues/letters.ts';
import { countedFromOne, type Place } from '../geometry/shape.ts';
import type { Quote, Slide } from './slide.ts';

/** How the board shows what a sentence points at. */
export interface Wording {
  readonly t: Translator;
  numeralOf(id: ClueId): number;
  placeOf(cell: number): Place;
}

interface Letter {
  readonly letter: string;
}

/** Text, and between it the letters that the boards show. */
export type Words = Parts<Letter>;

function listed(items: readonly Words[], { locale }: Translator): Words {
  return new Intl.ListFormat(locale)
    .formatToParts([...items.keys()].map(String))
    .flatMap(({ type, value }) => (type === 'element' ? items[Number(value)] : value));
}

export function wordsOf(
  { sentences, compared }: Pick<Slide, 'sentences' | 'compared'>,
  { t, numeralOf, placeOf }: Wording,
): Words {
  function nameOf(at: number, hasFigure: boolean): Words {
    const [{ id }, letter] = [compared[at], [{ letter: LETTERS[at] }]];
    return hasFigure
      ? t.parts(isCell(id) ? 'proof.number' : 'proof.subtotal', { numeral: numeralOf(id), letter })
      : letter;
  }

  function worded(quote: Quote): number | string | Words {
    if (typeof quote === 'number') return quote;
    if ('chance' in quote) return t.chance(quote.chance);
    if ('percent' in quote) return t.percent(quote.percent);
    return listed(
      quote.lettered.map((at) => nameOf(at, quote.hasFigures)),
      t,
    );
  }

  return sentences.flatMap(({ key, quotes = {}, place }, at) => {
    const values = Object.fromEntries(Object.entries(quotes).map(([slot, quote]) => [slot, worded(quote)]));
    const [first, ...rest] = t
      .parts<Letter>(key, { ...values, ...(place !== undefined && countedFromOne(placeOf(place))) })
      .filter(Boolean);
    // A sentence may begin with a number's name.
    const capital = typeof first === 'string' ? first.charAt(0).toUpperCase() + first.slice(1) : first;
    return [...(at > 0 ? [' '] : []), capital, ...rest];
  });
}
