import type { ReactNode } from 'react';
import { memo } from 'react';
import { raisedGround } from '../../skin/drawing/raised.ts';
import type { Paint } from '../../skin/drawing/skin.ts';
import { MapCanvas } from '../../skin/MapCanvas.tsx';

interface GroundProps {
  readonly columns: number;
  readonly filled: readonly boolean[];
  readonly paint: Paint;
}

/** The unopened cells of a layer as one raised landmass. It lies over the numbers, which show as it goes. */
export const Ground = memo(function Ground({ columns, filled, paint }: GroundProps): ReactNode {
  const map = { width: columns, height: filled.length / columns, isBorderFilled: false, filled };
  return <MapCanvas paint={paint} map={map} finishAt={raisedGround} className="ground" />;
});
