import { memo, type ReactNode, useMemo } from 'react';
import { range } from '#shared/values.ts';
import { classNames } from '../../controls/class-names.ts';
import { isRaised, type Look, shadeOf } from '../board/looks.ts';
import type { LayerView } from '../board/use-layers.ts';
import { type Angle, type Point, type Projection, patch, projectionOf, tenths } from './projection.ts';

/** Up to this size each cell is drawn apart; beyond it a row's run is one patch. */
const LARGEST_WITH_GAPS = 9;
const GAP = 0.05;
const SHADES = range(6);

/** The path of all the cells that `isIncluded` picks. */
function cellsPath(
  n: number,
  looks: readonly Look[],
  project: Projection,
  isIncluded: (look: Look) => boolean,
): string {
  const gap = n <= LARGEST_WITH_GAPS ? GAP : 0;
  let path = '';
  for (const row of range(n)) {
    for (let left = 0; left < n; left++) {
      if (!isIncluded(looks[row * n + left])) continue;
      const start = left;
      while (gap === 0 && left + 1 < n && isIncluded(looks[row * n + left + 1])) left++;
      path += patch(project, start + gap, row + gap, left + 1 - gap, row + 1 - gap);
    }
  }
  return path;
}

export function tokenRadius(n: number): number {
  return tenths(Math.max(Math.min(25 / n, 6), 1.6));
}

export function centreOf(n: number, spot: number, project: Projection): Point {
  return project((spot % n) + 0.5, Math.floor(spot / n) + 0.5);
}

/** Tokens stand upright, as a disc for player 1 and a diamond for player 2. */
function tokenPath(owner: number, { x, y }: Point, r: number): string {
  if (owner === 1)
    return `M${tenths(x - r)} ${tenths(y - r / 2)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const d = tenths(r * 1.25);
  return `M${tenths(x - d)} ${tenths(y - r / 2)}l${d} ${-d}l${d} ${d}l${-d} ${d}z`;
}

interface PlateProps {
  readonly n: number;
  readonly layer: LayerView;
  readonly angle: Angle;
  readonly isCurrent: boolean;
}

export const Plate = memo(function Plate({ n, layer, angle, isCurrent }: PlateProps): ReactNode {
  const drawing = useMemo(() => {
    const project = projectionOf(n, layer.index, angle);
    const hasOdds = layer.looks.some((look) => look.kind === 'unknown' && look.percent !== null);
    const tokens = (owner: number): string =>
      layer.looks
        .map((look, spot) =>
          look.kind === 'bomb' && look.owner === owner
            ? tokenPath(owner, centreOf(n, spot, project), tokenRadius(n))
            : '',
        )
        .join('');
    return (
      <>
        <path className="plate-floor" d={patch(project, 0, 0, n, n)} data-layer={layer.index} />
        <path className="plate-ground" d={cellsPath(n, layer.looks, project, isRaised)} />
        <path
          className="plate-ruled-out"
          d={cellsPath(n, layer.looks, project, (look) => look.kind === 'unknown' && look.isRuledOut)}
        />
        {hasOdds &&
          SHADES.map((shade) => {
            const path = cellsPath(
              n,
              layer.looks,
              project,
              (look) => look.kind === 'unknown' && look.percent !== null && shadeOf(look.percent) === shade,
            );
            return path && <path key={shade} className={`plate-odds shade-${shade}`} d={path} />;
          })}
        <path className="plate-tokens" data-player="1" d={tokens(1)} />
        <path className="plate-tokens" data-player="2" d={tokens(2)} />
      </>
    );
  }, [n, layer, angle]);
  return <g className={classNames('plate', isCurrent && 'viewed')}>{drawing}</g>;
});
