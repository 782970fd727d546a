import { cellCount } from './cube.ts';
import { type Game, sceneOf, startGame } from './game.ts';
import { dealPosition } from './position.ts';
import type { Setup } from './setup.ts';
import { DRAW, type Outcome, opponentOf, type PerPlayer } from './types.ts';

export const MARKS = ['mine', 'safe'] as const;
export type Mark = (typeof MARKS)[number];

/** The cells that carry each pencil mark. */
export type Marks = Readonly<Record<Mark, readonly number[]>>;

export interface Tally {
  readonly wins: PerPlayer<number>;
  readonly draws: number;
}

/** A game with what surrounds it at the table. Undo changes only its `game`. */
export interface Match {
  readonly game: Game;
  /** An empty name is shown as "Player 1" or "Player 2". */
  readonly names: PerPlayer<string>;
  readonly marks: Marks;
  /** The results of the rematches before this game. */
  readonly tally: Tally;
}

export const NO_MARKS: Marks = { mine: [], safe: [] };
export const NO_TALLY: Tally = { wins: [0, 0], draws: 0 };

export function matchAround(game: Game): Match {
  return { game, names: ['', ''], marks: NO_MARKS, tally: NO_TALLY };
}

/** `chance` stands in for the seed when the players gave none. */
export function startMatch(setup: Setup, chance: string): Match {
  const start = dealPosition(setup.n, setup.mines, setup.seed || chance, setup.first);
  return { ...matchAround(startGame(start, setup.rules)), names: setup.names };
}

export function tallyWith(tally: Tally, outcome: Outcome | null): Tally {
  return {
    wins: [tally.wins[0] + Number(outcome === 1), tally.wins[1] + Number(outcome === 2)],
    draws: tally.draws + Number(outcome === DRAW),
  };
}

/** The same players and rules on a new layout, with the other player first. */
export function rematch(match: Match, seed: string): Match {
  const { start, rules } = match.game;
  const mines = Math.min(start.mines.length, cellCount(start.n) - 1);
  return {
    ...match,
    game: startGame(dealPosition(start.n, mines, seed, opponentOf(start.turn)), rules),
    marks: NO_MARKS,
    tally: tallyWith(match.tally, sceneOf(match.game).outcome),
  };
}

/** Steps a cell's pencil mark from none to mine to safe, and back to none. */
export function cycleMark({ mine, safe }: Marks, cell: number): Marks {
  const without = (cells: readonly number[]): number[] => cells.filter((other) => other !== cell);
  if (mine.includes(cell)) return { mine: without(mine), safe: [...safe, cell] };
  if (safe.includes(cell)) return { mine, safe: without(safe) };
  return { mine: [...mine, cell], safe };
}
