import type { Bookkeeping } from '#shared/minroob/clues/bookkeeping.ts';
import { liveNotes, zonesOf } from '#shared/minroob/clues/bookkeeping.ts';
import { indexAmong, TOTAL } from '#shared/minroob/clues/clue-id.ts';
import type { Shown } from '#shared/minroob/clues/clues.ts';
import { cellsLitWith, type Remainder } from '#shared/minroob/clues/clues.ts';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
import type { EditedNote } from '#shared/minroob/position/notes.ts';
import type { Slide } from '#shared/minroob/slides/slide.ts';
import type { Highlight } from '../board/overlays.ts';
import { SIDES } from '../board/overlays.ts';
import type { Comparison } from '../state/pins.ts';

export function rings(kind: 'move' | 'advice', cells: readonly (number | undefined)[]): Highlight[] {
  return cells.flatMap((cell) =>
    cell === undefined ? [] : [{ target: cell, kind: 'pointer', variant: `${kind}-ring` }],
  );
}

/** Numbers side by side: each has a letter, and each of their cells the letters of those that it touches. */
function comparisonHighlights(numbers: readonly Remainder[]): Highlight[] {
  const zones = [...zonesOf(numbers)].flatMap(([text, cells]) => {
    const side = SIDES[(LETTERS as readonly string[]).indexOf(text)] ?? 'shared';
    return cells.map((cell): Highlight => ({ target: cell, kind: 'zone', variant: side, text }));
  });
  return [
    ...zones,
    ...numbers.flatMap(({ id }, at): Highlight[] =>
      id !== TOTAL && indexAmong('note', id) === null
        ? [{ target: id, kind: 'tag', variant: SIDES[at], text: LETTERS[at] }]
        : [],
    ),
  ];
}

/** The picture of an explanation's slide. */
export function slideHighlights({ lit, compared, ringed, rival, marks, glowing = [] }: Slide): Highlight[] {
  const isMarked = ({ target }: Highlight): boolean =>
    [...marks.mine, ...marks.safe].some((cell) => cell === target);
  return [
    ...glowing.map((cell): Highlight => ({ target: cell, kind: 'glow' })),
    ...comparisonHighlights(compared).filter((sign) => !isMarked(sign)),
    ...lit.map((target): Highlight => ({ target, kind: 'tag', variant: 'lit' })),
    ...rings('move', [rival]),
    ...rings('advice', ringed),
  ];
}

/** What pointing and pinning light up. `possible` are the cells that may hold the pointed number's mines. */
export function attentionHighlights(
  position: Shown,
  comparison: Comparison | null,
  pointed: number | null,
  isLit: boolean,
  possible: readonly number[],
): Highlight[] {
  const centre: Highlight[] = pointed === null ? [] : [{ target: pointed, kind: 'halo-centre' }];
  const glow = possible.map((cell): Highlight => ({ target: cell, kind: 'glow' }));
  if (!comparison)
    return pointed !== null && isLit
      ? [
          ...glow,
          { target: pointed, kind: 'halo', variant: 'first', around: cellsLitWith(position, pointed) },
          ...centre,
        ]
      : [];
  const halos = comparison.flatMap((clue, at): Highlight[] =>
    clue.note
      ? []
      : [{ target: clue.id, kind: 'halo', variant: SIDES[at], around: cellsLitWith(position, clue.id) }],
  );
  const isOnPin = comparison.some(({ id }) => id === pointed);
  return [...halos, ...comparisonHighlights(comparison), ...(isOnPin ? [] : centre)];
}

/** Each note's badge on its possible cells. One that is being written stands out. */
export function noteHighlights(bookkeeping: Bookkeeping, edited: EditedNote | null): Highlight[] {
  const badges = (cells: readonly number[], style: number): Highlight[] =>
    cells.map((cell) => ({ target: cell, kind: 'note-badge', variant: `note-${style}` }));
  const kept = liveNotes(bookkeeping).filter(({ id }) => indexAmong('note', id) !== edited?.index);
  return [
    ...(edited?.cells ?? []).map((cell): Highlight => ({ target: cell, kind: 'picked' })),
    ...kept.flatMap(({ possible, note }) => badges(possible, note.style)),
    ...(edited ? badges(edited.cells, edited.style) : []),
  ];
}
