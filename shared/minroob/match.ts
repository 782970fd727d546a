import { withLatinDigits } from '../messages/digits.ts';
import type { Level } from './computer/levels.ts';
import { cellCount } from './cube.ts';
import { type Game, recordsOf, type Scene, sceneOf, startGame } from './game.ts';
import { dealPosition } from './position.ts';
import type { Setup } from './setup.ts';
import { DRAW, type Outcome, opponentOf, type PerPlayer, type Player } from './types.ts';

export const MARKS = ['mine', 'safe'] as const;
export type Mark = (typeof MARKS)[number];

/** The cells that carry each pencil mark. */
export type Marks = Readonly<Record<Mark, readonly number[]>>;

export interface Tally {
  readonly wins: PerPlayer<number>;
  readonly draws: number;
}

export interface Computer {
  readonly seat: Player;
  readonly level: Level;
}

/** Whether hints and odds may be used, and whether they have been. */
export const HELP_STATES = ['off', 'allowed', 'used'] as const;

/** A game with what surrounds it at the table. Undo changes only its `game`. */
export interface Match {
  readonly game: Game;
  /** An empty name is shown as "Player 1" or "Player 2". */
  readonly names: PerPlayer<string>;
  readonly marks: Marks;
  /** The results of the rematches before this game. */
  readonly tally: Tally;
  readonly computer: Computer | null;
  readonly help: (typeof HELP_STATES)[number];
  /** Its result is in the record against the computer, so a second ending does not count. */
  readonly isRecorded: boolean;
}

export const NO_MARKS: Marks = { mine: [], safe: [] };
export const NO_TALLY: Tally = { wins: [0, 0], draws: 0 };

export function matchAround(game: Game): Match {
  return {
    game,
    names: ['', ''],
    marks: NO_MARKS,
    tally: NO_TALLY,
    computer: null,
    help: 'off',
    isRecorded: false,
  };
}

/** `chance` stands in for the seed when the players gave none. */
export function startMatch(setup: Setup, chance: string): Match {
  const start = dealPosition(setup.n, setup.mines, withLatinDigits(setup.seed) || chance, setup.first);
  const { names, computer, rules, allowsHelp } = setup;
  return {
    ...matchAround(startGame(start, rules)),
    names,
    computer,
    help: computer || allowsHelp ? 'allowed' : 'off',
  };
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
    help: match.help === 'off' ? 'off' : 'allowed',
    isRecorded: false,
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

export function isComputersTurn({ computer }: Match, { turn, outcome }: Scene): boolean {
  return outcome === null && turn === computer?.seat;
}

/** Where Undo goes: to just before a person's latest move. Null if no person has moved. */
export function undoPly({ game, computer }: Match): number | null {
  const ply = recordsOf(game).findLastIndex(
    ({ player }, move) => move < game.ply && player !== computer?.seat,
  );
  return ply < 0 ? null : ply;
}

/** Where Redo goes: past the next move and the computer's answers to it. */
export function redoPly({ game, computer }: Match): number {
  const ply = recordsOf(game).findIndex(({ player }, move) => move > game.ply && player !== computer?.seat);
  return ply < 0 ? game.moves.length : ply;
}
