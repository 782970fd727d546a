import { memo, type ReactNode, useMemo } from 'react';
import { raisedGround } from '../../skins/drawing/raised.ts';
import { MapCanvas } from '../../skins/MapCanvas.tsx';
import { useSkin } from '../../skins/skin-store.ts';
import type { LayerView } from './use-layers.ts';

/** The unopened cells of a layer as one raised landmass. */
export const Ground = memo(function Ground({ n, layer }: { n: number; layer: LayerView }): ReactNode {
  const skin = useSkin();
  const filled = useMemo(() => layer.looks.map(({ kind }) => kind === 'unknown'), [layer]);
  return (
    <MapCanvas
      skin={skin}
      map={{ width: n, height: n, isBorderFilled: false, filled }}
      finishAt={raisedGround}
      className="ground"
    />
  );
});
