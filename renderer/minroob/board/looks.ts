import type { Scene } from '#shared/minroob/game.ts';
import { MINE, type Player } from '#shared/minroob/types.ts';

/** All that a cell shows. Equal looks are one object, so that an unchanged cell is not drawn again. */
export type Look =
  | { readonly kind: 'unknown' }
  | { readonly kind: 'bomb'; readonly owner: Player }
  | { readonly kind: 'number'; readonly count: number };

const known = new Map<string, Look>();

function interned(key: string, look: Look): Look {
  if (!known.has(key)) known.set(key, look);
  return known.get(key) as Look;
}

/** The look of every cell of the cube. */
export function looksOf({ cells, owners }: Scene): Look[] {
  return cells.map((face, cell) => {
    if (face === null) return interned('unknown', { kind: 'unknown' });
    if (face === MINE)
      return interned(`bomb${owners[cell]}`, { kind: 'bomb', owner: owners[cell] as Player });
    return interned(`number${face}`, { kind: 'number', count: face });
  });
}
