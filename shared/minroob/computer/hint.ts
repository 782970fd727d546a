import { type Result, succeed } from '../../result.ts';
import { analyse, type Effort } from '../odds/odds.ts';
import type { PublicView } from '../types.ts';
import { deadlineOf, likeliestCells } from './choose-move.ts';
import { weighMoves } from './expert.ts';
import { readNumbers } from './simple-players.ts';

export interface Hint {
  readonly cell: number;
  readonly reason: 'one-number' | 'proved' | 'likeliest' | 'estimated' | 'gives-less' | 'waiting';
  readonly chance: number;
  /** For `one-number`, the cell whose number proves it. */
  readonly witness?: number;
}

/** A hint strays from the likeliest mine only for this much more chance of winning. */
export const CLEAR_GAIN = 0.03;

export function hintFor(view: PublicView, effort: Effort): Result<Hint> {
  const plain = readNumbers(view).find(({ unfound, unopened }) => unfound === unopened.length);
  if (plain)
    return succeed({ cell: plain.unopened[0], reason: 'one-number', chance: 1, witness: plain.cell });
  const until = deadlineOf(effort);
  const analysis = analyse(view, effort);
  if (!analysis.ok) return analysis;
  const hint = (cell: number, reason: Hint['reason']): Result<Hint> =>
    succeed({ cell, reason, chance: analysis.value.chances[cell] as number });
  const likeliest = likeliestCells(view, analysis.value);
  if (analysis.value.chances[likeliest[0]] === 1) return hint(likeliest[0], 'proved');
  if (!analysis.value.isExact) return hint(likeliest[0], 'estimated');

  const weighed = weighMoves(view, analysis.value, effort, until, [likeliest[0]]) ?? [];
  const obvious = weighed.find(({ cell }) => likeliest.includes(cell));
  if (!obvious || weighed[0].value - obvious.value < CLEAR_GAIN)
    return hint(obvious?.cell ?? likeliest[0], 'likeliest');
  return hint(weighed[0].cell, analysis.value.chances[weighed[0].cell] === 0 ? 'waiting' : 'gives-less');
}
