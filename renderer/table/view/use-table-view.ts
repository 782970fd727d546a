import { use, useMemo } from 'react';
import type { Books } from '#shared/minroob/books.ts';
import { booksOf } from '#shared/minroob/books.ts';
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
import type { Overlay, Sign } from '../board/overlays.ts';
import { useOverlays } from '../board/overlays.ts';
import type { LayerView } from '../board/use-layers.ts';
import { useLayers } from '../board/use-layers.ts';
import { StillCovered } from '../feel/ripple.ts';
import type { Comparison } from '../state/pins.ts';
import { comparisonOf } from '../state/pins.ts';
import { useMatch, useTableFact } from '../state/use-table.ts';
import { attentionSigns, slideSigns } from './signs.ts';
import { useNames } from './use-names.ts';

/** What a screen lays over its table. */
export interface Aids {
  readonly odds?: Odds | null;
  readonly signs: readonly Sign[];
  /** A cell to light while the pointer is elsewhere, in place of the cursor's. */
  readonly subject?: number | null;
  /** Cells are ruled out whatever the setting says. */
  readonly rulesOut?: boolean;
}

/** What the parts of a screen draw. */
export interface TableView {
  readonly scene: Scene;
  readonly books: Books;
  readonly names: PerPlayer<string>;
  readonly dress: Dress;
  readonly looks: readonly Look[];
  readonly layers: readonly LayerView[];
  readonly overlays: readonly (readonly Overlay[])[];
  readonly layer: number;
  readonly axis: Axis;
  readonly cursor: number;
  /** Null until someone has pointed. */
  readonly pointed: number | null;
  readonly comparison: Comparison | null;
  readonly hasOdds: boolean;
}

export function useTableView({ odds, signs, subject, rulesOut }: Aids): TableView {
  const [t, paint] = [useT(), usePaint()];
  const dress = useMemo(() => ({ t, paint }), [t, paint]);
  const names = useNames();
  const scene = useTableFact((table) => table.scene);
  const [marks, ply] = [useMatch('marks'), useTableFact(({ ply }) => ply)];
  const { axis, cursor, hover, isCursorShown, pins } = useTableFact(({ view }) => view.state);
  const [showsUnfound, showsRuledOut] = [
    useSetting('showsUnfound'),
    useSetting('showsRuledOut') || rulesOut === true,
  ];
  const slide = useTableFact(({ explainer: { state } }) => state?.slides[state.at]);
  const isLit = useSetting('showsNeighbours') && scene.outcome === null && (!slide || hover !== null);

  const books = useMemo(
    () => booksOf(scene, slide?.marks ?? marksAt(marks, ply), showsRuledOut),
    [scene, slide, marks, ply, showsRuledOut],
  );
  // Letters and marks take the place of the odds.
  const shownOdds = useMemo(() => {
    if (!odds || !slide) return odds;
    const taken = new Set([...slide.cells, ...slide.marks.mine, ...slide.marks.safe]);
    return { ...odds, chances: odds.chances.map((chance, cell) => (taken.has(cell) ? null : chance)) };
  }, [odds, slide]);
  const looks = useMemo(
    () => looksOf(scene, books, showsUnfound, shownOdds),
    [scene, books, showsUnfound, shownOdds],
  );
  const layers = useLayers(scene, looks, axis, use(StillCovered));
  const pointed = hover ?? subject ?? (isCursorShown ? cursor : null);
  const comparison = comparisonOf(books, pins, pointed);
  const overlays = useOverlays(scene.n, axis, [
    ...attentionSigns(comparison, pointed, isLit),
    ...(slide ? slideSigns(slide, comparison !== null) : signs),
  ]);
  const { layer } = shownPlace(scene.n, axis, cursor);
  return {
    scene,
    books,
    names,
    dress,
    looks,
    layers,
    overlays,
    layer,
    axis,
    cursor,
    pointed,
    comparison,
    hasOdds: Boolean(odds) && !slide,
  };
}
