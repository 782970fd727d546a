import fc from 'fast-check';
import type { Save } from '../minroob/files/save.ts';
import { formatSave, saveOfGame } from '../minroob/files/save.ts';
import { dealPosition, freshPosition } from '../minroob/position/position.ts';
import { type HouseRules, PLAYERS, STANDARD_RULES } from '../minroob/position/types.ts';
import { type Game, startGame } from '../minroob/rules/game.ts';
import { Referee } from '../minroob/rules/referee.ts';

/** A new game over the given mines, with player 1 to move. */
export function gameWith(n: number, mines: number[], rules: Partial<HouseRules> = {}): Game {
  return startGame(freshPosition(n, mines, 1), { ...STANDARD_RULES, ...rules });
}

/** The game after these clicks, less those that are no move. */
export function playAll(game: Game, clicks: readonly number[]): Game {
  const referee = new Referee(game.start, game.rules, game.moves);
  const moves = [...game.moves];
  for (const cell of clicks)
    if (PLAYERS.some((player) => referee.answer({ player, cell, ply: moves.length }))) moves.push(cell);
  return moves.length === game.moves.length ? game : { ...game, moves };
}

export function play(game: Game, cell: number): Game {
  return playAll(game, [cell]);
}

export function saved(game: Game, fields: Partial<Save> = {}): Save {
  return { ...saveOfGame(game), ...fields };
}

export function saveText(game: Game, fields: Partial<Save> = {}): string {
  return formatSave(saved(game, fields));
}

/** A new game of any density and rules, and clicks to try on it, repeats included. */
export function anyGameAndClicks(largestN: number): fc.Arbitrary<{ game: Game; clicks: number[] }> {
  return fc.integer({ min: 2, max: largestN }).chain((n) => {
    const last = n ** 3 - 1;
    return fc
      .record({
        mines: fc.oneof(fc.integer({ min: 1, max: n }), fc.integer({ min: 1, max: last })),
        seed: fc.nat(),
        first: fc.constantFrom(1 as const, 2 as const),
        mineKeepsTurn: fc.boolean(),
        endWhenDecided: fc.boolean(),
        clicks: fc.array(fc.nat(last), { maxLength: 3 * last, size: 'max' }),
      })
      .map(({ mines, seed, first, clicks, ...rules }) => ({
        game: startGame(dealPosition(n, mines, String(seed), first), rules),
        clicks,
      }));
  });
}

/** A game at any stage, finished included. */
export function anyGame(largestN: number): fc.Arbitrary<Game> {
  return anyGameAndClicks(largestN).map(({ game, clicks }) => playAll(game, clicks));
}
