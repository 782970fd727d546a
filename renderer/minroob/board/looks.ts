import type { Scene } from '#shared/minroob/game.ts';
import { MARKS, type Mark, type Marks } from '#shared/minroob/match.ts';
import { foundAround } from '#shared/minroob/surroundings.ts';
import { MINE, type Player } from '#shared/minroob/types.ts';

export type Content =
  | { readonly kind: 'unknown'; readonly mark: Mark | null }
  | { readonly kind: 'bomb'; readonly owner: Player }
  | { readonly kind: 'number'; readonly count: number; readonly unfound: number };

/** All that a cell shows. Equal looks are one object, so that an unchanged cell is not drawn again. */
export type Look = Content & {
  readonly classes: string;
  /** The number written on it. */
  readonly figure: number | null;
};

const TONES = 8;

/** Remembers what `make` returns for each key. */
function interning<Key>(make: (key: Key) => Look): (key: Key) => Look {
  const known = new Map<Key, Look>();
  return (key) => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Look;
  };
}

const unknownLook = interning((mark: Mark | null) => ({
  kind: 'unknown',
  mark,
  classes: mark ? `unknown mark-${mark}` : 'unknown',
  figure: null,
}));

const bombLook = interning((owner: Player) => ({
  kind: 'bomb',
  owner,
  classes: `bomb user${owner}`,
  figure: null,
}));

const numberLook = interning((key: number) => {
  const [count, unfound, figure] = [key >> 16, (key >> 8) & 0xff, key & 0xff];
  // Eight colours go round; each further round adds a line under the figure.
  const style =
    unfound === 0 ? 'spent' : `tone-${((figure - 1) % TONES) + 1} round-${Math.ceil(figure / TONES)}`;
  return {
    kind: 'number',
    count,
    unfound,
    classes: `number number-${count} ${style}`,
    figure: count === 0 ? null : figure,
  };
});

/** The look of every cell of the cube. */
export function looksOf(scene: Scene, marks: Marks, showsUnfound: boolean): Look[] {
  const found = foundAround(scene);
  const markOf = new Map(MARKS.flatMap((mark) => marks[mark].map((cell) => [cell, mark])));
  return scene.cells.map((face, cell) => {
    if (face === null) return unknownLook(markOf.get(cell) ?? null);
    if (face === MINE) return bombLook(scene.owners[cell] as Player);
    const unfound = face - found[cell];
    return numberLook((face << 16) | (unfound << 8) | (showsUnfound ? unfound : face));
  });
}
