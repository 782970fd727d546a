import type { PublicPosition } from '../position/types.ts';
import { MINE } from '../position/types.ts';
/** One thing that a cell can show, and what the player who moves next then has. */
export interface CellOutcome {
  readonly face: number;
  readonly chance: number;
  /** The mines that are then certain. A flood's are not known. */
  readonly certain: readonly number[];
  /** The odds of the likeliest cell. */
  readonly bestChance: number;
}

/** What may come of a move. */
export interface Prospect {
  readonly cell: number;
  readonly chance: number;
  readonly winChance: number;
  /** Those after which the other player moves. Null where the layouts cannot be counted. */
  readonly outcomes: readonly CellOutcome[] | null;
}

/** The position in which `cell` shows `face`, before any flood. */
export function positionShowing<View extends PublicPosition>(
  position: View,
  cell: number,
  face: number,
): View {
  const scores = position.scores.with(
    position.turn - 1,
    position.scores[position.turn - 1] + Number(face === MINE),
  );
  return { ...position, cells: position.cells.with(cell, face), scores };
}

/** It leaves the other player a certain mine or a flood. */
export function isGiveaway({ face, certain }: CellOutcome): boolean {
  return face === 0 || certain.length > 0;
}

/** Taking certain mines in turn, the player who starts gets one more. */
export function hasOddMine({ certain }: CellOutcome): boolean {
  return certain.length % 2 === 1;
}

/** Certain mines that the players share evenly. */
export function isPair(outcome: CellOutcome): boolean {
  return outcome.certain.length > 0 && !hasOddMine(outcome);
}

/** Its number is known beforehand, and no mine becomes certain. */
export function tellsNothing({ outcomes }: Prospect): boolean {
  return outcomes?.filter(({ face }) => face !== MINE).length === 1 && !outcomes.some(isGiveaway);
}

export function chanceOfOutcome(
  { outcomes }: Prospect,
  isCounted: (outcome: CellOutcome) => boolean,
): number {
  return (outcomes ?? []).filter(isCounted).reduce((sum, { chance }) => sum + chance, 0);
}

/** The mean odds of the other player's best guess, where they have to guess. */
export function nextGuessOf({ outcomes }: Prospect): number {
  const guesses = (outcomes ?? []).filter((outcome) => !isGiveaway(outcome));
  const share = guesses.reduce((sum, { chance }) => sum + chance, 0);
  return guesses.reduce((sum, { chance, bestChance }) => sum + (chance * bestChance) / share, 0);
}
