// A game as both players have seen it. Nothing here knows a hidden mine.

import type { Outcome, PerPlayer, Player, PublicPosition } from '../position/types.ts';
import { MINE, PLAYERS } from '../position/types.ts';
import { outcomeOf, turnAfter } from './rules.ts';

/** All that is known before the first move. */
export interface PublicStart extends Omit<PublicPosition, 'scores'> {
  /** The mines that each player already owns. */
  readonly found: PerPlayer<readonly number[]>;
  /** A puzzle: the turn never passes. */
  readonly isSolo?: boolean;
}

/** What one move showed. */
export interface Step {
  readonly player: Player;
  readonly cell: number;
  /** The cell and all that its flood reached, nearest first. */
  readonly opened: readonly number[];
  /** For each of those, `MINE` or its number. */
  readonly faces: readonly number[];
  /** In a puzzle: the player had called it the opposite of what it is. */
  readonly isWrong?: boolean;
}

export const ENDING_REASONS = ['resigned', 'decided'] as const;

/** An end that the players made before the rules did. It follows a line's last step. */
export interface Ending {
  readonly reason: (typeof ENDING_REASONS)[number];
  readonly winner: Player;
}

export interface Line {
  readonly start: PublicStart;
  readonly steps: readonly Step[];
  readonly ending?: Ending;
}

/** The public view, with what a spectator also sees. */
export interface Scene extends PublicPosition, Pick<PublicStart, 'isSolo'> {
  readonly owners: readonly (Player | null)[];
  readonly outcome: Outcome | null;
  readonly lastMove: Step | null;
}

export function isFind(step: Step): boolean {
  return step.faces[0] === MINE;
}

export function scoresAfter([first, second]: PerPlayer<number>, step: Step): PerPlayer<number> {
  const point = Number(isFind(step));
  return step.player === 1 ? [first + point, second] : [first, second + point];
}

export function startScores({ found }: Pick<PublicStart, 'found'>): PerPlayer<number> {
  return [found[0].length, found[1].length];
}

/** The position after `ply` steps, in time linear in the cells. */
export function sceneAt({ start, steps, ending }: Line, ply: number): Scene {
  const { shape, mines, subtotals, rules, isSolo } = start;
  const cells = [...start.cells];
  const owners = new Array<Player | null>(cells.length).fill(null);
  for (const player of PLAYERS) for (const cell of start.found[player - 1]) owners[cell] = player;
  let scores = startScores(start);
  for (const step of steps.slice(0, ply)) {
    for (let at = 0; at < step.opened.length; at++) cells[step.opened[at]] = step.faces[at];
    if (isFind(step)) owners[step.cell] = step.player;
    scores = scoresAfter(scores, step);
  }
  const lastMove = steps[ply - 1] ?? null;
  const turn = lastMove && !isSolo ? turnAfter(lastMove.player, isFind(lastMove), rules) : start.turn;
  return {
    shape,
    mines,
    ...(subtotals && { subtotals }),
    rules,
    cells,
    owners,
    scores,
    turn,
    outcome: ending && ply >= steps.length ? ending.winner : outcomeOf({ mines, scores, rules }),
    lastMove,
    ...(isSolo && { isSolo }),
  };
}

/** How the whole line ends; null if it does not. */
export function outcomeOfLine({ start, steps, ending }: Line): Outcome | null {
  return ending?.winner ?? outcomeOf({ ...start, scores: steps.reduce(scoresAfter, startScores(start)) });
}

/** The steps that one player made in a row, up to `ply`. */
export function runBefore(steps: readonly Step[], ply: number): readonly Step[] {
  let from = ply;
  while (from > 0 && steps[from - 1].player === steps[ply - 1].player) from--;
  return steps.slice(from, ply);
}
