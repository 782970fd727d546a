import type { Analysis } from '../odds/odds.ts';
import { minesLeft, type PublicPosition } from '../position/types.ts';
import type { ModelInput } from './win-model.ts';

/** The cells' own doubts add up to more than the bits of the whole, since the numbers tie the cells together. */
const SHARE_OF_CELL_BITS = 0.7;

function bitsOf({ solution, chances }: Analysis): number {
  if (solution) return Math.max(solution.logLayouts / Math.LN2, 0);
  const part = (chance: number): number => (chance > 0 ? -chance * Math.log2(chance) : 0);
  const bits = chances.reduce<number>((sum, each) => sum + part(each ?? 0) + part(1 - (each ?? 0)), 0);
  return SHARE_OF_CELL_BITS * bits;
}

export function modelInputOf(position: PublicPosition, analysis: Analysis): ModelInput {
  const { scores, turn } = position;
  return { lead: scores[turn - 1] - scores[2 - turn], left: minesLeft(position), bits: bitsOf(analysis) };
}

export function certainMines({ chances }: Analysis): number[] {
  return [...chances.keys()].filter((cell) => chances[cell] === 1);
}
