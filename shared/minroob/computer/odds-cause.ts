import { wholePercent } from '../../messages/translator.ts';
import { TOTAL } from '../clues/clue-id.ts';
import type { Clue, Remainder } from '../clues/clues.ts';
import { clueOf, remainderOf, remaindersOf } from '../clues/clues.ts';
import { LETTERS } from '../clues/letters.ts';
import { untimed } from '../odds/budget.ts';
import { groupAlike } from '../odds/constraints.ts';
import type { Odds } from '../odds/odds.ts';
import { solve } from '../odds/solve.ts';
import type { PublicPosition } from '../position/types.ts';
import type { OddsCause, OddsEffect, OddsStep } from '../proofs/advice.ts';
import { shownKnown } from '../proofs/advice.ts';

// Finds the few numbers that explain a cell's odds, by working the odds out as if no other number showed.

/** A reason is enough if it leads to within this factor of the odds, or the fewer points. It never misses by the most. */
const ENOUGH = { factor: 1.5, points: 0.03, most: 0.1 };
/** One more number is worth reading for a reason that comes this much nearer. */
const CLOSE = { factor: 1.25, points: 0.015, most: 0.05 };
/** So many of the nearest reasons are tried with one more number. */
const MOST_EXTENDED = 16;
/** Where no three are enough, those that matter are looked for among so many. */
const MOST_WEIGHED = 12;

/** Some numbers, and each cell's odds by them alone. */
interface Reason {
  readonly numbers: readonly Remainder[];
  /** The same without its last number. */
  readonly before: Reason | null;
  chanceOf(cell: number): number;
}

function reasonFrom(numbers: readonly Remainder[], total: Remainder, before: Reason | null): Reason {
  const [first] = numbers;
  if (numbers.length === 1) return { numbers, before, chanceOf: () => first.needs / first.possible.length };
  const { groupCells, sizes, groupsOf } = groupAlike(numbers.map(({ possible }) => possible));
  const clues = numbers.map(({ needs }, at) => ({ groups: groupsOf[at], need: needs }));
  const free = sizes.reduce((rest, size) => rest - size, total.possible.length);
  const solution = solve({ sizes, clues, free, mines: total.needs }, untimed());
  const chanceOf = (cell: number): number =>
    typeof solution === 'string'
      ? Number.NaN
      : solution.groups[groupCells.findIndex((cells) => cells.includes(cell))];
  return { numbers, before, chanceOf };
}

function sharedCells(one: Remainder, other: Remainder): number[] {
  return one.possible.filter((cell) => other.possible.includes(cell));
}

function effectOf({ numbers, before, chanceOf }: Reason, cell: number): OddsEffect {
  if (!before) return 'alone';
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const isUp = chanceOf(cell) > before.chanceOf(cell);
  if (last.possible.includes(cell)) return isUp ? 'servesBoth' : 'thins';
  const shared = sharedCells(first, last);
  const gained = shared.reduce((sum, each) => sum + chanceOf(each) - before.chanceOf(each), 0);
  if (isUp && gained < 0) return last.needs < Math.min(shared.length, first.needs) ? 'caps' : 'repels';
  if (!isUp && gained > 0) return last.needs > last.possible.length - shared.length ? 'leans' : 'draws';
  return isUp ? 'lifts' : 'lowers';
}

function stepsOf(reason: Reason | null, cell: number): OddsStep[] {
  if (!reason) return [];
  const number = reason.numbers[reason.numbers.length - 1];
  return [
    ...stepsOf(reason.before, cell),
    { number, chance: reason.chanceOf(cell), effect: effectOf(reason, cell) },
  ];
}

/** Whether it can be said how each number acts on the cell. */
export function isDirect(steps: readonly OddsStep[]): boolean {
  return steps.every(({ effect }) => effect !== 'lifts' && effect !== 'lowers');
}

export function oddsCauseOf(
  position: PublicPosition,
  { chances }: Odds,
  cell: number,
  rulesOut: boolean,
): OddsCause {
  const odds = chances[cell] as number;
  const known = shownKnown(position, rulesOut);
  const all = remaindersOf(position, known).filter(({ possible }) => possible.length > 0);
  const total = remainderOf(clueOf(position, TOTAL) as Clue, known);
  const own = all.filter(({ possible }) => possible.includes(cell));
  if (own.length === 0) {
    const touched = new Set(all.flatMap(({ possible }) => possible));
    const cells = total.possible.filter((each) => !touched.has(each));
    return { kind: 'untouched', cells, mines: odds * cells.length };
  }

  /** At most 1 where a reason leads to within `limit` of the odds. */
  function missOf({ chanceOf }: Reason, { factor, points, most }: typeof ENOUGH): number {
    const gap = Math.abs(chanceOf(cell) - odds);
    return Math.max(
      Math.min(Math.abs(Math.log(chanceOf(cell) / odds) / Math.log(factor)), gap / points),
      gap / most,
    );
  }

  function around(numbers: readonly Remainder[]): Remainder[] {
    const cells = new Set(numbers.flatMap(({ possible }) => possible));
    return all.filter((other) => !numbers.includes(other) && other.possible.some((each) => cells.has(each)));
  }

  const nearest: Reason[] = [];
  for (let reasons = own.map((number) => reasonFrom([number], total, null)); reasons.length > 0; ) {
    reasons.sort((a, b) => missOf(a, CLOSE) - missOf(b, CLOSE));
    const close = reasons.filter((reason) => missOf(reason, CLOSE) <= 1);
    nearest.push(close.find((reason) => isDirect(stepsOf(reason, cell))) ?? reasons[0]);
    if (close.length > 0 || nearest.length === LETTERS.length) break;
    reasons = reasons
      .slice(0, MOST_EXTENDED)
      .flatMap((reason) =>
        around(reason.numbers).map((other) => reasonFrom([...reason.numbers, other], total, reason)),
      )
      // A number that changes no figure on the screen is no part of a reason.
      .filter(
        ({ before, chanceOf }) =>
          wholePercent(chanceOf(cell)) !== wholePercent(Number(before?.chanceOf(cell))),
      );
  }
  const enough = [CLOSE, ENOUGH]
    .flatMap((limit) => nearest.filter((reason) => missOf(reason, limit) <= 1))
    .at(0);
  if (enough) return { kind: 'numbers', steps: stepsOf(enough, cell) };

  const overlapOf = (number: Remainder): number =>
    own.reduce((sum, each) => sum + sharedCells(each, number).length / each.possible.length, 0);
  const weighed = [...own, ...around(own).sort((a, b) => overlapOf(b) - overlapOf(a))].slice(0, MOST_WEIGHED);
  const allowed = Math.max(missOf(reasonFrom(weighed, total, null), ENOUGH), 1);
  const numbers = weighed.slice(1).reduceRight((kept, number) => {
    const rest = kept.filter((other) => other !== number);
    return rest.length > LETTERS.length && missOf(reasonFrom(rest, total, null), ENOUGH) <= allowed
      ? rest
      : kept;
  }, weighed);
  return { kind: 'many', numbers };
}
