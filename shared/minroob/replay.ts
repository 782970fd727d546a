import type { Position } from './position.ts';
import { facesOf, openCell, outcomeOf, turnAfter } from './rules.ts';
import { type HouseRules, MINE, type PerPlayer, PLAYERS, type Player } from './types.ts';

/** What one move did. */
export interface MoveRecord {
  readonly cell: number;
  readonly player: Player;
  /** `MINE`, or the number that the cell showed. */
  readonly face: number;
  /** The cell and all that its flood reached. */
  readonly opened: readonly number[];
  /** The scores after it. */
  readonly scores: PerPlayer<number>;
}

/** A line of moves played through once, from which the position after any of them can be read off. */
export interface Replay {
  readonly faces: Int8Array;
  /** After how many moves each cell is open: 0 for the start position, `NEVER` if no move opens it. */
  readonly openedAt: Uint16Array;
  /** Who gets each mine in this line, else 0. */
  readonly owners: Uint8Array;
  /** One record a move. The list stops short at the first illegal move. */
  readonly records: readonly MoveRecord[];
}

export const NEVER = 0xffff;

export function startScores(start: Position): PerPlayer<number> {
  return [start.found[0].length, start.found[1].length];
}

/** Takes time linear in the cells and the moves. */
export function replay(start: Position, rules: HouseRules, moves: readonly number[]): Replay {
  const faces = facesOf(start.n, start.mines);
  const isOpen = new Uint8Array(faces.length);
  const openedAt = new Uint16Array(faces.length).fill(NEVER);
  const owners = new Uint8Array(faces.length);
  for (const cell of [...start.opened, ...start.found.flat()]) {
    isOpen[cell] = 1;
    openedAt[cell] = 0;
  }
  for (const player of PLAYERS) for (const cell of start.found[player - 1]) owners[cell] = player;

  const records: MoveRecord[] = [];
  let scores = startScores(start);
  let player = start.turn;
  for (const cell of moves) {
    if (isOpen[cell] !== 0 || outcomeOf({ mines: start.mines.length, scores, rules }) !== null) break;
    const face = faces[cell];
    const opened = openCell(start.n, faces, isOpen, cell);
    for (const reached of opened) openedAt[reached] = records.length + 1;
    if (face === MINE) {
      owners[cell] = player;
      scores = player === 1 ? [scores[0] + 1, scores[1]] : [scores[0], scores[1] + 1];
    }
    records.push({ cell, player, face, opened, scores });
    player = turnAfter(player, face === MINE, rules);
  }
  return { faces, openedAt, owners, records };
}
