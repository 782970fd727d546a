import { memo, type ReactNode, use, useMemo } from 'react';
import { raisedGround } from '../../skins/drawing/raised.ts';
import { MapCanvas } from '../../skins/MapCanvas.tsx';
import { useSkin } from '../../skins/skin-store.ts';
import { StillCovered } from '../feel/ripple.ts';
import type { LayerView } from './use-layers.ts';

/** The unopened cells of a layer as one raised landmass. It lies over the numbers, which show as it goes. */
export const Ground = memo(function Ground({ n, layer }: { n: number; layer: LayerView }): ReactNode {
  const skin = useSkin();
  const covered = use(StillCovered);
  const filled = useMemo(
    () => layer.looks.map(({ kind }, spot) => kind === 'unknown' || covered.has(layer.cells[spot])),
    [layer, covered],
  );
  const map = { width: n, height: n, isBorderFilled: false, filled };
  return <MapCanvas skin={skin} map={map} finishAt={raisedGround} className="ground" />;
});
