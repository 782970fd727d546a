export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Kind = (typeof KINDS)[number];

/** Quarter turns clockwise from the way a piece spawns. */
export type Facing = 0 | 1 | 2 | 3;

/** A column and a row. Rows count downward. */
export type Square = readonly [x: number, y: number];

/** `x` and `y` place the top left of the box that the piece turns in. */
export interface Piece {
  readonly kind: Kind;
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
}

const BOXES: Readonly<Record<Kind, string>> = {
  I: '.... #### .... ....',
  O: '## ##',
  T: '.#. ### ...',
  S: '.## ##. ...',
  Z: '##. .## ...',
  J: '#.. ### ...',
  L: '..# ### ...',
};

function facingsOf(kind: Kind): Square[][] {
  const rows = BOXES[kind].split(' ');
  const facings = [
    rows.flatMap((row, y) => [...row].flatMap((char, x): Square[] => (char === '#' ? [[x, y]] : []))),
  ];
  while (facings.length < 4)
    facings.push(facings[facings.length - 1].map(([x, y]) => [rows.length - 1 - y, x]));
  return facings;
}

const SQUARES = new Map(KINDS.map((kind) => [kind, facingsOf(kind)]));

export function squaresOf({ kind, facing, x, y }: Piece): Square[] {
  return (SQUARES.get(kind) as Square[][])[facing].map(([dx, dy]) => [x + dx, y + dy]);
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { ...piece, x: piece.x + dx, y: piece.y + dy };
}

export function bottomRowOf(piece: Piece): number {
  return Math.max(...squaresOf(piece).map(([, y]) => y));
}
