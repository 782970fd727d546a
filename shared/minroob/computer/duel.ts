import { type Game, play, sceneOf } from '../game.ts';
import type { Effort } from '../odds/odds.ts';
import type { PerPlayer } from '../types.ts';
import { chooseMove } from './choose-move.ts';
import type { Level } from './levels.ts';

/** Lets two levels play a game to its end. `onMove` hears how long each move took. */
export function duel(
  start: Game,
  levels: PerPlayer<Level>,
  effort: Effort,
  onMove?: (ms: number) => void,
): Game {
  let game = start;
  for (let scene = sceneOf(game); scene.outcome === null; scene = sceneOf(game)) {
    const askedAt = effort.clock();
    const move = chooseMove(scene, levels[scene.turn - 1], effort);
    onMove?.(effort.clock() - askedAt);
    const next = move.ok ? play(game, move.value) : game;
    if (next === game) throw new Error(`${levels[scene.turn - 1]} found no legal move.`);
    game = next;
  }
  return game;
}
