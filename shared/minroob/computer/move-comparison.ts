import { seededRandom } from '../../random.ts';
import { range } from '../../values.ts';
import { neighboursOf } from '../geometry/neighbours.ts';
import { analyseWithFixedWork } from '../odds/fixed-work.ts';
import type { Analysis } from '../odds/odds.ts';
import type { PublicPosition } from '../position/types.ts';
import { MINE } from '../position/types.ts';
import type { Advice, MoveReason } from '../proofs/advice.ts';
import { provedAdvice, provedMine } from '../proofs/advice.ts';
import { ANY_MINE } from '../proofs/proof.ts';
import type { CellOutcome, Prospect } from '../proofs/prospect.ts';
import { chanceOfOutcome, hasOddMine, isGiveaway, nextGuessOf, positionShowing } from '../proofs/prospect.ts';
import type { Appraisal } from './appraisal.ts';
import { lossOf } from './appraisal.ts';
import { certainMines } from './model-input.ts';
import { oddsCauseOf } from './odds-cause.ts';
import { gainOfRun } from './win-model.ts';

// What two moves hand to the other player, and so why one is the better.

/** The rarest numbers cannot change a percentage. */
const NEARLY_ALL = 0.998;
/** A smaller difference between two chances is no reason that a player could use. */
const NOTABLE = 0.05;

export function outcomesOf(
  position: PublicPosition,
  { solution, chances }: Analysis,
  cell: number,
): CellOutcome[] | null {
  if (!solution) return null;
  const around = neighboursOf(position.shape).counted[cell];
  const found = around.filter((other) => position.cells[other] === MINE).length;
  const outcomes: CellOutcome[] = [];
  let seen = position.rules.mineKeepsTurn ? (chances[cell] as number) : 0;
  for (const face of [
    ...(position.rules.mineKeepsTurn ? [] : [MINE]),
    ...range(around.length + 1).slice(found),
  ]) {
    if (seen > NEARLY_ALL) break;
    const after = analyseWithFixedWork(positionShowing(position, cell, face), seededRandom(''));
    if (!after.ok) continue;
    if (!after.value.solution) return null;
    const chance = Math.exp(after.value.solution.logLayouts - solution.logLayouts);
    const bestChance = after.value.chances.reduce<number>((best, each) => Math.max(best, each ?? 0), 0);
    outcomes.push({ face, chance, certain: face === 0 ? [] : certainMines(after.value), bestChance });
    seen += chance;
  }
  return outcomes;
}

export function prospectOf(position: PublicPosition, appraisal: Appraisal, cell: number): Prospect {
  const { analysis, best, chanceAfter } = appraisal;
  const chance = analysis.chances[cell] as number;
  return {
    cell,
    chance,
    winChance: Math.max(chanceAfter(best) - lossOf(appraisal, cell), 0),
    outcomes: outcomesOf(position, analysis, cell),
  };
}

/** It leaves the other player a flood, or more of the certain mines than their share. */
function isCostly({ rules }: PublicPosition, { face, certain }: CellOutcome): boolean {
  return face === 0 || gainOfRun(certain.length, rules.mineKeepsTurn) > 0;
}

const MEASURES: Readonly<Record<MoveReason, (prospect: Prospect) => number>> = {
  certain: ({ chance }) => chance,
  likelier: ({ chance }) => chance,
  'gives-less': (prospect) => chanceOfOutcome(prospect, isGiveaway),
  'odd-mine': (prospect) => chanceOfOutcome(prospect, hasOddMine),
  'worse-guess': nextGuessOf,
  none: ({ chance }) => chance,
};

/** Of all that speaks for the better move, the weightiest. */
export function reasonOf(position: PublicPosition, worse: Prospect, better: Prospect): MoveReason {
  if (better.chance === 1) return 'certain';
  const likelier = better.chance - worse.chance;
  if (!worse.outcomes || !better.outcomes) return likelier >= NOTABLE ? 'likelier' : 'none';
  const spared = (isCounted: (outcome: CellOutcome) => boolean): number =>
    chanceOfOutcome(worse, isCounted) - chanceOfOutcome(better, isCounted);
  // Certain mines that the players share evenly are no reason.
  const giveaway = Math.min(
    spared(isGiveaway),
    spared((outcome) => isCostly(position, outcome)),
  );
  const odd = position.rules.mineKeepsTurn ? 0 : spared(hasOddMine);
  const most = Math.max(likelier, giveaway, odd);
  if (most >= NOTABLE)
    return most === likelier
      ? 'likelier'
      : odd > giveaway + NOTABLE / 2 || giveaway < NOTABLE
        ? 'odd-mine'
        : 'gives-less';
  const [theirs, otherwise] = [nextGuessOf(worse), nextGuessOf(better)];
  return otherwise > 0 && theirs - otherwise >= NOTABLE ? 'worse-guess' : 'none';
}

/** A hit that gives a mine away only breaks even, so a miss makes the point better, unless it is rare. */
function riskOf(position: PublicPosition, { outcomes }: Prospect, reason: MoveReason): CellOutcome | null {
  if (reason !== 'gives-less' && reason !== 'odd-mine') return null;
  const weightOf = ({ face, chance }: CellOutcome): number => (face === MINE ? chance / 3 : chance);
  const risks = (outcomes ?? []).filter((outcome) =>
    reason === 'odd-mine' ? hasOddMine(outcome) : isCostly(position, outcome),
  );
  return risks.sort((a, b) => weightOf(b) - weightOf(a))[0];
}

export function compareMoves(
  position: PublicPosition,
  appraisal: Appraisal,
  worseCell: number,
  cell: number,
  rulesOut: boolean,
): Advice & { kind: 'compared' } {
  const [worse, better] = [prospectOf(position, appraisal, worseCell), prospectOf(position, appraisal, cell)];
  const reason = reasonOf(position, worse, better);
  const risk = riskOf(position, worse, reason);
  const proved = risk?.certain.length
    ? provedAdvice(positionShowing(position, worseCell, risk.face), ANY_MINE, rulesOut)
    : reason === 'certain' && provedMine(position, cell, rulesOut);
  return {
    kind: 'compared',
    cell,
    chance: better.chance,
    worse,
    better,
    reason,
    figures: { worse: Math.min(MEASURES[reason](worse), 1), better: Math.min(MEASURES[reason](better), 1) },
    risk,
    steps: proved ? proved.steps : [],
    cause: reason === 'likelier' ? oddsCauseOf(position, appraisal.analysis, cell, rulesOut) : null,
  };
}
