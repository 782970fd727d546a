import type { Side, Sign } from '../board/overlays.ts';
import type { Comparison } from '../state/pins.ts';
import { LETTERS } from '../state/pins.ts';

function signsOn(cells: readonly number[], kind: Sign['kind'], text: string): Sign[] {
  return cells.map((cell) => ({ cell, kind, text }));
}

/** Numbers side by side: each has a letter, and each of their cells the letters of those that it touches. */
export function comparisonSigns(
  numbers: readonly { readonly cell: number | null; readonly possible: readonly number[] }[],
): Sign[] {
  const sides = (Object.keys(LETTERS) as Side[]).slice(0, numbers.length);
  const zones = [...new Set(numbers.flatMap(({ possible }) => possible))].map((cell): Sign => {
    const touched = sides.filter((_, at) => numbers[at].possible.includes(cell));
    return {
      cell,
      kind: `zone ${touched.length > 1 ? 'shared' : touched[0]}`,
      text: touched.map((side) => LETTERS[side]).join(''),
    };
  });
  const tags = numbers.flatMap(({ cell }, at) =>
    signsOn(cell === null ? [] : [cell], `tag ${sides[at]}`, LETTERS[sides[at]]),
  );
  return [...zones, ...tags];
}

/** What pointing and pinning light up. */
export function attentionSigns(
  comparison: Comparison | null,
  pointed: number | null,
  isLit: boolean,
): Sign[] {
  const centre: Sign[] = pointed === null ? [] : [{ cell: pointed, kind: 'halo-centre' }];
  if (!comparison) return pointed !== null && isLit ? [{ cell: pointed, kind: 'halo' }, ...centre] : [];
  const { first, second } = comparison;
  const halos: Sign[] = [
    { cell: first.cell, kind: 'halo' },
    ...(second ? [{ cell: second.cell, kind: 'halo second' } as const] : []),
  ];
  const isOnPin = pointed === first.cell || pointed === second?.cell;
  return [...halos, ...comparisonSigns(second ? [first, second] : [first]), ...(isOnPin ? [] : centre)];
}
