import type { ReactNode } from 'react';
import { createContext, memo, use } from 'react';
import { raisedGround } from '../../skin/drawing/raised.ts';
import type { Paint } from '../../skin/drawing/skin.ts';
import { MapCanvas } from '../../skin/MapCanvas.tsx';
import { isRaised } from './looks.ts';
import type { LayerView } from './use-layers.ts';

/** The cells that a flood has opened but whose ground is still shown. Only the picture waits: they are open. */
export const StillCovered = createContext<ReadonlySet<number>>(new Set());

interface GroundProps {
  readonly layer: LayerView;
  readonly paint: Paint;
}

/** What may still be a mine, as one raised landmass. It lies over the numbers, which show as it goes. */
export const Ground = memo(function Ground({ layer, paint }: GroundProps): ReactNode {
  const covered = use(StillCovered);
  const filled = layer.looks.map((look, spot) => isRaised(look) || covered.has(layer.cells[spot]));
  const map = { width: layer.columns, height: layer.rows, isBorderFilled: false, filled };
  return <MapCanvas paint={paint} map={map} finishAt={raisedGround} className="ground" />;
});
