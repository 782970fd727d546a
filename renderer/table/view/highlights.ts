import { isOnCell, type Remainder } from '#shared/minroob/clues/clues.ts';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
import type { Highlight } from '../board/overlays.ts';
import { SIDES } from '../board/overlays.ts';
import type { Comparison } from '../state/pins.ts';
import type { Slide } from '../state/slides.ts';

export function rings(kind: 'move' | 'advice', cells: readonly (number | undefined)[]): Highlight[] {
  return cells.flatMap((cell) => (cell === undefined ? [] : [{ cell, kind: `pointer ${kind}-ring` }]));
}

/** Numbers side by side: each has a letter, and each of their cells the letters of those that it touches. */
function comparisonHighlights(numbers: readonly Remainder[]): Highlight[] {
  const zones = [...new Set(numbers.flatMap(({ possible }) => possible))].map((cell): Highlight => {
    const touched = [...numbers.keys()].filter((at) => numbers[at].possible.includes(cell));
    return {
      cell,
      kind: `zone ${touched.length > 1 ? 'shared' : SIDES[touched[0]]}`,
      text: touched.map((at) => LETTERS[at]).join(''),
    };
  });
  return [
    ...zones,
    ...numbers.flatMap(({ id: cell }, at): Highlight[] =>
      isOnCell({ id: cell }) ? [{ cell, kind: `tag ${SIDES[at]}`, text: LETTERS[at] }] : [],
    ),
  ];
}

/** The picture of an explanation's slide. Its letters give way to those of a pin. */
export function slideHighlights(
  { lit, compared, ringed, rival, marks }: Slide,
  isPinned: boolean,
): Highlight[] {
  const isMarked = ({ cell }: Highlight): boolean => marks.mine.includes(cell) || marks.safe.includes(cell);
  return [
    ...(isPinned ? [] : comparisonHighlights(compared).filter((sign) => !isMarked(sign))),
    ...lit.map((cell): Highlight => ({ cell, kind: 'tag lit' })),
    ...rings('move', [rival]),
    ...rings('advice', ringed),
  ];
}

/** What pointing and pinning light up. `possible` are the cells that may hold the pointed number's mines. */
export function attentionHighlights(
  comparison: Comparison | null,
  pointed: number | null,
  isLit: boolean,
  possible: readonly number[],
): Highlight[] {
  const centre: Highlight[] = pointed === null ? [] : [{ cell: pointed, kind: 'halo-centre' }];
  const glow = possible.map((cell): Highlight => ({ cell, kind: 'glow' }));
  if (!comparison)
    return pointed !== null && isLit ? [...glow, { cell: pointed, kind: 'halo' }, ...centre] : [];
  const { first, second } = comparison;
  const halos: Highlight[] = [
    { cell: first.id, kind: 'halo' },
    ...(second ? [{ cell: second.id, kind: 'halo second' } as const] : []),
  ];
  const isOnPin = pointed === first.id || pointed === second?.id;
  return [...halos, ...comparisonHighlights(second ? [first, second] : [first]), ...(isOnPin ? [] : centre)];
}
