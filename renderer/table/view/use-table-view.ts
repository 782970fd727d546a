import { use, useMemo } from 'react';
import type { Place } from '#shared/minroob/cube.ts';
import type { Scene } from '#shared/minroob/line.ts';
import { marksAt } from '#shared/minroob/marks.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { Axis } from '#shared/minroob/slice.ts';
import { shownPlace } from '#shared/minroob/slice.ts';
import type { PerPlayer } from '#shared/minroob/types.ts';
import { useT } from '../../services/language.ts';
import { useSetting } from '../../services/settings.ts';
import { usePaint } from '../../skin/use-paint.ts';
import type { Dress } from '../board/dress.ts';
import type { Look } from '../board/looks.ts';
import { looksOf } from '../board/looks.ts';
import type { Ring } from '../board/Pointer.tsx';
import type { LayerView } from '../board/use-layers.ts';
import { useLayers } from '../board/use-layers.ts';
import { StillCovered } from '../feel/ripple.ts';
import { useMatch, useTableFact, useView } from '../state/use-table.ts';
import { useNames } from './use-names.ts';

/** What a screen lays over its table. */
export interface Aids {
  readonly odds?: Odds | null;
  readonly rings: readonly Ring[];
  /** A cell to light while the pointer is elsewhere, in place of the cursor's. */
  readonly subject?: number;
}

/** What the parts of a screen draw. */
export interface TableView {
  readonly scene: Scene;
  readonly names: PerPlayer<string>;
  readonly dress: Dress;
  readonly looks: readonly Look[];
  readonly layers: readonly LayerView[];
  readonly layer: number;
  readonly axis: Axis;
  readonly cursor: number;
  /** The cell that the lens shows. */
  readonly pointed: number;
  /** Where the pointed cell is shown, if its neighbours are to be lit. */
  readonly focus: Place | null;
  readonly rings: readonly Ring[];
}

export function useTableView({ odds, rings, subject }: Aids): TableView {
  const [t, paint] = [useT(), usePaint()];
  const dress = useMemo(() => ({ t, paint }), [t, paint]);
  const names = useNames();
  const scene = useTableFact((table) => table.scene);
  const [pencil, ply] = [useMatch('marks'), useTableFact(({ ply }) => ply)];
  const marks = useMemo(() => marksAt(pencil, ply), [pencil, ply]);
  const [axis, cursor, hover] = [useView('axis'), useView('cursor'), useView('hover')];
  const showsUnfound = useSetting('showsUnfound');
  const isLit = useSetting('showsNeighbours') && scene.outcome === null;
  const pointed = hover ?? subject ?? cursor;
  const looks = useMemo(() => looksOf(scene, marks, showsUnfound, odds), [scene, marks, showsUnfound, odds]);
  const layers = useLayers(scene, looks, axis, use(StillCovered));
  const focus = useMemo(
    () => (isLit ? shownPlace(scene.n, axis, pointed) : null),
    [isLit, scene.n, axis, pointed],
  );
  const { layer } = shownPlace(scene.n, axis, cursor);
  return { scene, names, dress, looks, layers, layer, axis, cursor, pointed, focus, rings };
}
