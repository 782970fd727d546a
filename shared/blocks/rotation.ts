// The Super Rotation System, and a half turn of our own.
import { type Facing, type Piece, type Square, shifted } from './pieces.ts';
import { fits, isBlocked, type Well } from './well.ts';

export const TURNS = { cw: 1, half: 2, ccw: 3 } as const;
export type Turn = keyof typeof TURNS;

function table(...lines: string[]): Square[][] {
  return lines.map((line) => line.split(' ').map((pair) => pair.split(',').map(Number) as [number, number]));
}

// The shifts tried for a clockwise turn from each facing, with y downward. Turning back tries their opposites.
const COMMON_KICKS = table(
  '0,0 -1,0 -1,-1 0,2 -1,2',
  '0,0 1,0 1,1 0,-2 1,-2',
  '0,0 1,0 1,-1 0,2 1,2',
  '0,0 -1,0 -1,1 0,-2 -1,-2',
);
const I_KICKS = table(
  '0,0 -2,0 1,0 -2,1 1,-2',
  '0,0 -1,0 2,0 -1,-2 2,1',
  '0,0 2,0 -1,0 2,-1 -1,2',
  '0,0 1,0 -2,0 1,2 -2,-1',
);
// First the shift that keeps the piece in the rows or columns that it had.
const HALF_KICKS = table('0,0 0,-1 1,0 -1,0', '0,0 1,0 0,-1 -1,0', '0,0 0,1 -1,0 1,0', '0,0 -1,0 0,-1 1,0');

export interface Turned {
  readonly piece: Piece;
  /** Which test fitted, from 1. */
  readonly kick: number;
}

export function turned(well: Well, piece: Piece, turn: Turn): Turned | null {
  const facing = ((piece.facing + TURNS[turn]) % 4) as Facing;
  const quarterKicks = piece.kind === 'I' ? I_KICKS : COMMON_KICKS;
  const kicks = { cw: quarterKicks[piece.facing], ccw: quarterKicks[facing], half: HALF_KICKS[piece.facing] }[
    turn
  ];
  const sign = turn === 'ccw' ? -1 : 1;
  for (const [test, [dx, dy]] of kicks.entries()) {
    const tried = shifted({ ...piece, facing }, sign * dx, sign * dy);
    if (fits(well, tried)) return { piece: tried, kick: test + 1 };
  }
  return null;
}

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

/** Clockwise from the top left, so a T's front corners are those at its facing and the next. */
const CORNERS = table('0,0 2,0 2,2 0,2')[0];
const LAST_KICK = 5;

/** The T-spin that a turn makes if the piece locks where it ended. */
export function spinOf(well: Well, { piece, kick }: Turned): Spin {
  const filled = CORNERS.map(([dx, dy]) => isBlocked(well, piece.x + dx, piece.y + dy));
  if (piece.kind !== 'T' || filled.filter(Boolean).length < 3) return 'none';
  return kick === LAST_KICK || (filled[piece.facing] && filled[(piece.facing + 1) % 4]) ? 'full' : 'mini';
}
