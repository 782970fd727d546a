// What a puzzle's player can be told. It sees only what they see.

import { clueOf, remainderOf, UNDECIDED } from '../minroob/clues/clues.ts';
import { untimed } from '../minroob/odds/budget.ts';
import { analyseWithFixedWork } from '../minroob/odds/fixed-work.ts';
import { settle } from '../minroob/odds/settle.ts';
import type { PublicPosition } from '../minroob/position/types.ts';
import { type Advice, provedAdvice, shownKnown } from '../minroob/proofs/advice.ts';
import { seededRandom } from '../random.ts';
import { fail, type Result, succeed } from '../result.ts';
import type { CellCall } from './attempt.ts';

/** The easiest call that there is. Opening a ruled-out cell is one, for its number may be the way on. */
export function nextCall(position: PublicPosition): Result<Advice> {
  const advice = provedAdvice(position, () => true, false);
  return advice ? succeed(advice) : fail('noStep');
}

export interface Hindsight {
  /** Whether the cell could be known: by a proof, only by counting every layout, or not at all. */
  readonly known: 'proved' | 'counted' | 'not-yet';
  /** Its proof, or else that of a cell that had one. */
  readonly advice: Advice;
}

/** On a wrong call, from the position before it. */
export function hindsightOn(position: PublicPosition, cell: number, rulesOut: boolean): Result<Hindsight> {
  const odds = analyseWithFixedWork(position, seededRandom(''));
  if (!odds.ok) return odds;
  const isCertain = (odds.value.chances[cell] as number) % 1 === 0;
  const proved = (isCertain || !odds.value.isExact) && provedAdvice(position, cell, rulesOut);
  if (proved) return succeed({ known: 'proved', advice: proved });
  const other = nextCall(position);
  return other.ok ? succeed({ known: isCertain ? 'counted' : 'not-yet', advice: other.value }) : other;
}

/** What a wrongly claimed clue really said, without the player's pencil marks. Null for any other call. */
export function misclaimOf(
  position: PublicPosition,
  { cell, says, claimed }: CellCall,
  rulesOut: boolean,
): (Advice & { kind: 'misclaimed' }) | null {
  const clue = claimed === undefined ? null : clueOf(position, claimed);
  return (
    clue && {
      kind: 'misclaimed',
      cell,
      chance: Number(says === 'safe'),
      number: remainderOf(clue, shownKnown(position, rulesOut, cell)),
    }
  );
}

/** Whether what shows decides all these cells, by any reasoning at all. The quick ways are tried first. */
export function areKnowable(position: PublicPosition, cells: readonly number[]): boolean {
  const known = settle(position, untimed())?.known;
  const open = cells.filter((cell) => known?.[cell] === UNDECIDED);
  if (open.length === 0) return true;
  const odds = analyseWithFixedWork(position, seededRandom(''));
  return open.every(
    (cell) =>
      !odds.ok ||
      Number(odds.value.chances[cell]) % 1 === 0 ||
      (!odds.value.isExact && provedAdvice(position, cell, true) !== null),
  );
}
