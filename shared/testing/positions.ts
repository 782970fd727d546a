import { chooseMove } from '../minroob/computer/choose-move.ts';
import { analyse } from '../minroob/odds/odds.ts';
import { dealPosition } from '../minroob/position/position.ts';
import { type PublicPosition, STANDARD_RULES } from '../minroob/position/types.ts';
import { sceneOf, startGame } from '../minroob/rules/game.ts';
import { play } from './games.ts';
import { unhurried } from './layouts.ts';

/** The positions with a certain mine in one game of Hard against Hard. */
export function positionsWithCertainMine(n: number, mines: number, seed: string): PublicPosition[] {
  const effort = unhurried(seed);
  const views: PublicPosition[] = [];
  let game = startGame(dealPosition(n, mines, seed, 1), STANDARD_RULES);
  for (let scene = sceneOf(game); scene.outcome === null; scene = sceneOf(game)) {
    const [odds, move] = [analyse(scene, effort), chooseMove(scene, 'hard', effort)];
    if (!odds.ok || !move.ok) throw new Error('A played position has no layout.');
    if (odds.value.chances.includes(1)) views.push(scene);
    game = play(game, move.value);
  }
  return views;
}
