import { useMemo } from 'react';
import type { Place } from '#shared/minroob/cube.ts';
import type { Scene } from '#shared/minroob/game.ts';
import { type Axis, shownPlace } from '#shared/minroob/slice.ts';
import type { PerPlayer } from '#shared/minroob/types.ts';
import { useSetting } from '../shell/shell-store.ts';
import { type Look, looksOf } from './board/looks.ts';
import { type LayerView, useLayers } from './board/use-layers.ts';
import { pointedCell, useMinroob, viewedLayer } from './minroob-store.ts';
import { useNames } from './names.ts';

/** What the parts of the screen draw. Nothing in it tells where a hidden mine is. */
export interface TableView {
  readonly scene: Scene;
  readonly names: PerPlayer<string>;
  readonly looks: readonly Look[];
  readonly layers: readonly LayerView[];
  readonly layer: number;
  readonly axis: Axis;
  readonly cursor: number;
  /** The cell under the pointer, or else under the cursor. */
  readonly pointed: number;
  /** Where the pointed cell is shown, if its neighbours are to be lit. */
  readonly focus: Place | null;
}

export function useTableView(): TableView {
  const names = useNames();
  const scene = useMinroob((state) => state.scene);
  const marks = useMinroob((state) => state.match.marks);
  const axis = useMinroob((state) => state.axis);
  const cursor = useMinroob((state) => state.cursor);
  const pointed = useMinroob(pointedCell);
  const layer = useMinroob(viewedLayer);
  const showsUnfound = useSetting('showsUnfound');
  const isLit = useSetting('showsNeighbours') && scene.outcome === null;
  const looks = useMemo(() => looksOf(scene, marks, showsUnfound), [scene, marks, showsUnfound]);
  const layers = useLayers(scene, looks, axis);
  const focus = useMemo(
    () => (isLit ? shownPlace(scene.n, axis, pointed) : null),
    [isLit, scene.n, axis, pointed],
  );
  return { scene, names, looks, layers, layer, axis, cursor, pointed, focus };
}
