import { TOTAL } from '../clues/clue-id.ts';
import type { Remainder } from '../clues/clues.ts';
import { type Argument, isCountedTwice, needsOf } from '../proofs/argument.ts';
import type { Quote, Sentence } from './slide.ts';

/** Some of the `numbers` of a step. One that has been named once goes by its letter. */
function quoted(some: readonly Remainder[], numbers: readonly Remainder[], hasFigures = false): Quote {
  return { lettered: some.map((number) => numbers.indexOf(number)), hasFigures };
}

function needs(some: readonly Remainder[], numbers: readonly Remainder[]): Sentence {
  const count = needsOf(some);
  if (some[0].id === TOTAL) return { key: 'proof.left', quotes: { count } };
  const isShared = some[0].possible.some((cell) => isCountedTwice(some, cell));
  const together = isShared ? 'proof.needTwice' : 'proof.needTogether';
  return {
    key: count === 0 ? 'proof.usedUp' : some.length === 1 ? 'proof.needs' : together,
    quotes: { name: quoted(some, numbers, true), count },
  };
}

function squeezed(
  { numbers, mines, safe }: Argument,
  more: readonly Remainder[],
  fewer: readonly Remainder[],
): Sentence[] {
  const count = needsOf(fewer);
  if (fewer[0].id === TOTAL)
    return [
      needs(more, numbers),
      { key: 'proof.allLeft', quotes: { count } },
      { key: mines.length > 0 ? 'proof.bothMines' : 'proof.restSafe' },
    ];

  const rest = needsOf(more) - count;
  const stated = [needs(more, numbers), ...fewer.map((number) => needs([number], numbers))];
  if (more[0].id === TOTAL) return [...stated, { key: 'proof.elsewhere', quotes: { count: rest } }];
  const [own, other] = [quoted(more, numbers), quoted(fewer, numbers)];
  const isWasteful = safe.some((cell) => isCountedTwice(fewer, cell) && more[0].possible.includes(cell));
  const safety: Sentence = { key: isWasteful ? 'proof.wastes' : 'proof.usesUp', quotes: { other } };
  if (mines.length === 0)
    return [
      ...stated,
      { key: rest > 0 ? 'proof.leans' : 'proof.within', quotes: { own, other, rest, count } },
      safety,
    ];
  const isShared = more[0].possible.some((cell) => isCountedTwice(more, cell));
  const hasOwnCells = mines.some((cell) => !fewer[0].possible.includes(cell) && !isCountedTwice(more, cell));
  const shared = hasOwnCells ? 'proof.restAndBothMines' : 'proof.onlyBothMines';
  return [
    ...stated,
    { key: 'proof.sharedHold', quotes: { other, count } },
    { key: isShared ? shared : 'proof.restMines', quotes: { own, count: rest } },
    ...(safe.length > 0 ? [safety] : []),
  ];
}

export function tellArgument(argument: Argument): Sentence[] {
  const { numbers, squeeze, mines } = argument;
  if (squeeze) return squeezed(argument, squeeze.more, squeeze.fewer);
  const stated = numbers.map((number) => needs([number], numbers));
  if (numbers.length > 1)
    return [...stated, { key: mines.length > 0 ? 'proof.triedMine' : 'proof.triedSafe' }];
  const [{ id, needs: count }] = numbers;
  return [
    ...stated,
    count > 0
      ? { key: 'proof.fills', quotes: { count } }
      : { key: id === TOTAL ? 'proof.restSafe' : 'proof.ownSafe' },
  ];
}

/** What the number with the letter `at` needs, and among how many cells. */
export function tellNumber({ needs, possible }: Remainder, at: number): Sentence {
  return {
    key: 'proof.among',
    quotes: { name: { lettered: [at], hasFigures: true }, needs, count: possible.length },
  };
}
