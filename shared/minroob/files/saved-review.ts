// A review as a save keeps it. It can always be worked out again, so one that does not fit is passed over.
import { hashText } from '../../random.ts';
import { isIntegerIn, isRecord } from '../../values.ts';
import { GRADES, type Verdict, type Verdicts } from '../match/verdict.ts';
import type { Line } from '../rules/line.ts';

/** Raise it when the judge changes, and kept reviews are judged afresh. */
const JUDGE = 3;

interface SavedReview {
  /** Ties it to the judge and the moves. */
  readonly of: number;
  readonly moves: readonly (readonly number[] | null)[];
}

function keyOf({ start: { cells, found, mines, turn, rules }, steps }: Line): number {
  const shown = steps.map(({ cell, faces }) => [cell, faces]);
  return hashText(JSON.stringify([JUDGE, cells, found, mines, turn, rules, shown]));
}

function rowOf({ grade, isExact, hadChoice, loss, winChance, chance, better }: Verdict): number[] {
  return [
    GRADES.indexOf(grade),
    Number(isExact),
    Number(hadChoice),
    loss,
    winChance,
    chance,
    ...(better ? [better.chance, better.cell] : []),
  ];
}

function verdictOf(row: unknown, cells: number): Verdict | null {
  if (!Array.isArray(row) || (row.length !== 6 && row.length !== 8)) return null;
  const [grade, isExact, hadChoice, loss, winChance, chance, betterChance, cell] = row;
  const isShare = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value <= 1;
  if (!isIntegerIn(grade, 0, GRADES.length - 1) || !row.slice(1, 7).every(isShare)) return null;
  if (row.length === 8 && !isIntegerIn(cell, 0, cells - 1)) return null;
  const better = row.length === 8 ? { cell, chance: betterChance } : null;
  const missedCertain = betterChance === 1 && chance < 1;
  return {
    grade: GRADES[grade],
    loss,
    winChance,
    chance,
    better,
    missedCertain,
    hadChoice: hadChoice === 1,
    isExact: isExact === 1,
  };
}

export function saveReview(line: Line, verdicts: Verdicts): SavedReview {
  return { of: keyOf(line), moves: verdicts.map((verdict) => verdict && rowOf(verdict)) };
}

export function readReview(line: Line, kept: unknown): Verdicts {
  if (!isRecord(kept) || !Array.isArray(kept.moves) || kept.of !== keyOf(line)) return [];
  return kept.moves.slice(0, line.steps.length).map((row) => verdictOf(row, line.start.cells.length));
}
