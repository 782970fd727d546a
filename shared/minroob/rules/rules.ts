import { countAround, neighboursOf } from '../geometry/neighbours.ts';
import type { Shape } from '../geometry/shape.ts';
import {
  DRAW,
  HOLE,
  type HouseRules,
  MINE,
  minesLeft,
  type Outcome,
  opponentOf,
  type Player,
  type PublicPosition,
  SILENT,
} from '../position/types.ts';

/** What each cell would show if it were opened. */
export function facesOf(shape: Shape, mines: readonly number[], silent: readonly number[] = []): Int8Array {
  const faces = Int8Array.from(countAround(shape, mines));
  for (const mine of mines) faces[mine] = MINE;
  for (const hole of shape.holes) faces[hole] = HOLE;
  for (const cell of silent) faces[cell] = SILENT;
  return faces;
}

/** Marks `cell` in `isOpen`, floods on from every zero, and returns what opened, nearest first. */
export function openCell(shape: Shape, faces: Int8Array, isOpen: Uint8Array, cell: number): number[] {
  const { counted } = neighboursOf(shape);
  const opened = [cell];
  isOpen[cell] = 1;
  // The list grows as it is walked: a queue, so no flood can overflow the stack.
  for (const reached of opened) {
    if (faces[reached] !== 0) continue;
    for (const other of counted[reached]) {
      if (isOpen[other]) continue;
      isOpen[other] = 1;
      opened.push(other);
    }
  }
  return opened;
}

export function turnAfter(mover: Player, foundMine: boolean, rules: HouseRules): Player {
  return foundMine && rules.mineKeepsTurn ? mover : opponentOf(mover);
}

type Score = Pick<PublicPosition, 'mines' | 'scores'>;

/** The player whose lead is greater than the mines left, if there is one. */
export function uncatchable(position: Score): Player | null {
  const lead = position.scores[0] - position.scores[1];
  if (Math.abs(lead) <= minesLeft(position)) return null;
  return lead > 0 ? 1 : 2;
}

/** So many mines cannot be caught. */
export function winningCount({ mines }: Pick<Score, 'mines'>): number {
  return Math.floor(mines / 2) + 1;
}

/** Whether the player's next mine would decide the game. */
export function isAtMatchPoint(position: Score, player: Player): boolean {
  return (
    position.scores[player - 1] === winningCount(position) - 1 &&
    minesLeft(position) > 0 &&
    !uncatchable(position)
  );
}

/** The result, or null while the game goes on. */
export function outcomeOf(position: Score & Pick<PublicPosition, 'rules'>): Outcome | null {
  if (minesLeft(position) === 0) return uncatchable(position) ?? DRAW;
  return position.rules.endWhenDecided ? uncatchable(position) : null;
}
