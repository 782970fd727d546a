import { TOTAL } from '../clues/clue-id.ts';
import type { Clue, Remainder } from '../clues/clues.ts';
import { clueOf, remainderOf, remaindersOf } from '../clues/clues.ts';
import { LETTERS } from '../clues/letters.ts';
import { untimed } from '../odds/budget.ts';
import { groupAlike } from '../odds/constraints.ts';
import type { Odds } from '../odds/odds.ts';
import type { Solution } from '../odds/solve.ts';
import { solve } from '../odds/solve.ts';
import type { PublicPosition } from '../position/types.ts';
import type { OddsCause } from '../proofs/advice.ts';
import { shownKnown } from '../proofs/advice.ts';

// Finds the few numbers that explain a cell's odds, by working the odds out as if no other number showed.

/** A reason is enough if it leads to within this factor of the odds, or this many points. */
const ENOUGH = { factor: 1.5, points: 0.03 };
/** One more number is worth reading for a reason that comes this much nearer. */
const CLOSE = { factor: 1.25, points: 0.015 };
/** So many of the nearest reasons are tried with one more number. */
const MOST_EXTENDED = 16;

type NumbersCause = OddsCause & { kind: 'numbers' };
type Reason = Pick<NumbersCause, 'numbers' | 'chances'>;

/** At most 1 where a reason leads to within `limit` of the odds. */
function missOf({ chances }: Reason, odds: number, limit: typeof ENOUGH): number {
  const chance = chances[chances.length - 1];
  return Math.min(
    Math.abs(Math.log(chance / odds) / Math.log(limit.factor)),
    Math.abs(chance - odds) / limit.points,
  );
}

function chanceBy(numbers: readonly Remainder[], cell: number, total: Remainder): number {
  const { groupCells, sizes, groupsOf } = groupAlike(numbers.map(({ possible }) => possible));
  const clues = numbers.map(({ needs }, at) => ({ groups: groupsOf[at], need: needs }));
  const free = sizes.reduce((rest, size) => rest - size, total.possible.length);
  const solution = solve({ sizes, clues, free, mines: total.needs }, untimed()) as Solution;
  return solution.groups[groupCells.findIndex((cells) => cells.includes(cell))];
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
  let reasons: Reason[] = all
    .filter(({ possible }) => possible.includes(cell))
    .map((number) => ({ numbers: [number], chances: [number.needs / number.possible.length] }));
  if (reasons.length === 0) {
    const touched = new Set(all.flatMap(({ possible }) => possible));
    const cells = total.possible.filter((each) => !touched.has(each));
    return { kind: 'untouched', cells, mines: odds * cells.length };
  }

  function withOneMore(reason: Reason): Reason[] {
    const cells = new Set(reason.numbers.flatMap(({ possible }) => possible));
    return all
      .filter((other) => !reason.numbers.includes(other) && other.possible.some((each) => cells.has(each)))
      .map((other) => {
        const numbers = [...reason.numbers, other];
        return { numbers, chances: [...reason.chances, chanceBy(numbers, cell, total)] };
      });
  }

  const nearest: Reason[] = [];
  while (reasons.length > 0) {
    reasons.sort((a, b) => missOf(a, odds, CLOSE) - missOf(b, odds, CLOSE));
    nearest.push(reasons[0]);
    if (missOf(reasons[0], odds, CLOSE) <= 1 || nearest.length === LETTERS.length) break;
    reasons = reasons.slice(0, MOST_EXTENDED).flatMap(withOneMore);
  }
  const enough =
    nearest.find((reason) => missOf(reason, odds, CLOSE) <= 1) ??
    nearest.find((reason) => missOf(reason, odds, ENOUGH) <= 1);
  return { kind: 'numbers', ...(enough ?? nearest[0]), isEnough: enough !== undefined };
}
