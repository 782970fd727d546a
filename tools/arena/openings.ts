// How much there was to reason about in the arena's games.

import { BLIND_BELOW } from '#shared/minroob/dealing/open-start.ts';
import { analyseWithFixedWork } from '#shared/minroob/odds/fixed-work.ts';
import { type Line, sceneAt } from '#shared/minroob/rules/line.ts';
import { uncatchable } from '#shared/minroob/rules/rules.ts';
import { seededRandom } from '#shared/random.ts';
import { percent } from './figures.ts';

/** The likeliest mine's chance before each move, until the game is decided. */
export function bestChances(line: Line): number[] {
  return line.steps
    .map((_, ply) => sceneAt(line, ply))
    .filter((position) => uncatchable(position) === null)
    .map((position) => {
      const odds = analyseWithFixedWork(position, seededRandom(''));
      if (!odds.ok) throw new Error('No layout fits a position of the game.');
      return odds.value.chances.reduce<number>((best, chance) => Math.max(best, chance ?? 0), 0);
    });
}

/** `games` holds each game's best chances. */
export function openingsText(games: readonly (readonly number[])[]): string {
  const moves = games.flat();
  const blind = moves.filter((chance) => chance < BLIND_BELOW - 1e-9).length;
  const certain = games.filter(([first]) => first === 1).length;
  return `Blind moves ${percent(blind / moves.length)} of ${moves.length}; ${certain} games began with a certain mine`;
}
