import type { Translator } from '../../messages/translator.ts';
import { type ClueId, indexAmong, TOTAL } from '../clues/clue-id.ts';
import type { Remainder } from '../clues/clues.ts';
import { LETTERS } from '../clues/letters.ts';
import { type Argument, isCountedTwice, needsOf } from './argument.ts';

export interface Wording {
  readonly t: Translator;
  /** The figure that the board shows for a clue. */
  numeralOf(id: ClueId): number;
}

/** Puts one step into words. */
class Teller {
  readonly #t: Translator;
  readonly #wording: Wording;
  readonly #numbers: readonly Remainder[];

  constructor(numbers: readonly Remainder[], wording: Wording) {
    this.#t = wording.t;
    this.#wording = wording;
    this.#numbers = numbers;
  }

  names(numbers: readonly Remainder[]): string {
    return this.#t.list(
      numbers.map((number) =>
        this.#t(indexAmong('line', number.id) !== null ? 'proof.subtotal' : 'proof.number', {
          numeral: this.#wording.numeralOf(number.id),
          letter: LETTERS[this.#numbers.indexOf(number)],
        }),
      ),
    );
  }

  /** A number that has been named once goes by its letter. */
  letters(numbers: readonly Remainder[]): string {
    return this.#t.list(numbers.map((number) => `(${LETTERS[this.#numbers.indexOf(number)]})`));
  }

  needs(numbers: readonly Remainder[]): string {
    const count = needsOf(numbers);
    const [first] = numbers;
    if (first.id === TOTAL) return this.#t('proof.left', { count });
    const name = this.names(numbers);
    if (count === 0) return this.#t('proof.usedUp', { name });
    if (numbers.length === 1)
      return this.#t(count < this.#wording.numeralOf(first.id) ? 'proof.needsMore' : 'proof.needs', {
        name,
        count,
      });
    const isShared = first.possible.some((cell) => isCountedTwice(numbers, cell));
    return this.#t(isShared ? 'proof.needTwice' : 'proof.needTogether', { name, count });
  }

  alone([number]: readonly Remainder[]): string[] {
    const t = this.#t;
    if (number.needs > 0) return [this.needs([number]), t('proof.fills', { count: number.needs })];
    return [this.needs([number]), t(number.id === TOTAL ? 'proof.restSafe' : 'proof.ownSafe')];
  }

  squeeze({ mines, safe }: Argument, more: readonly Remainder[], fewer: readonly Remainder[]): string[] {
    const t = this.#t;
    const count = needsOf(fewer);
    const needs = this.needs(more);
    if (fewer[0].id === TOTAL)
      return [
        needs,
        t('proof.allLeft', { count }),
        t(mines.length > 0 ? 'proof.bothMines' : 'proof.restSafe'),
      ];

    const [own, other] = [this.letters(more), this.letters(fewer)];
    const rest = needsOf(more) - count;
    const stated = [needs, ...fewer.map((number) => this.needs([number]))];
    const isWasteful = safe.some((cell) => isCountedTwice(fewer, cell) && more[0].possible.includes(cell));
    const safety = isWasteful ? t('proof.wastes', { other }) : t('proof.usesUp', { other });
    if (mines.length === 0)
      return [
        ...stated,
        rest > 0 ? t('proof.leans', { own, rest, count }) : t('proof.within', { own, other }),
        safety,
      ];
    if (more[0].id === TOTAL) return [...stated, t('proof.elsewhere', { count: rest })];
    const isShared = more[0].possible.some((cell) => isCountedTwice(more, cell));
    const hasOwnCells = mines.some(
      (cell) => !fewer[0].possible.includes(cell) && !isCountedTwice(more, cell),
    );
    const conclusion = isShared
      ? t(hasOwnCells ? 'proof.restAndBothMines' : 'proof.onlyBothMines', { own })
      : t('proof.restMines', { own, count: rest });
    return [
      ...stated,
      `${t('proof.sharedHold', { other, count })} ${conclusion}`,
      safe.length > 0 ? safety : '',
    ];
  }

  tried({ numbers, mines }: Argument): string[] {
    return [
      ...numbers.map((number) => this.needs([number])),
      this.#t(mines.length > 0 ? 'proof.triedMine' : 'proof.triedSafe'),
    ];
  }
}

/** Sentences that may begin with a number's name, joined and with their capitals. */
function paragraph(sentences: readonly string[]): string {
  return sentences
    .filter(Boolean)
    .map((sentence) => sentence.replace(/^[a-z]/, (letter) => letter.toUpperCase()))
    .join(' ');
}

export function tellArgument(argument: Argument, wording: Wording): string {
  const { numbers, squeeze } = argument;
  const teller = new Teller(numbers, wording);
  if (numbers.length === 1) return paragraph(teller.alone(numbers));
  return paragraph(squeeze ? teller.squeeze(argument, squeeze.more, squeeze.fewer) : teller.tried(argument));
}

/** What each of the `numbers` needs. They have their letters by their places among the `lettered`. */
export function tellNumbers(
  numbers: readonly Remainder[],
  lettered: readonly Remainder[],
  wording: Wording,
): string {
  const teller = new Teller(lettered, wording);
  return paragraph(
    numbers.map((number) =>
      wording.t('proof.among', {
        name: teller.names([number]),
        needs: number.needs,
        count: number.possible.length,
      }),
    ),
  );
}
