import { use, useMemo } from 'react';
import type { Bookkeeping } from '#shared/minroob/clues/bookkeeping.ts';
import { bookkeepingOf } from '#shared/minroob/clues/bookkeeping.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import { marksAt } from '#shared/minroob/position/marks.ts';
import type { PerPlayer } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { useSetting, useT } from '../../services/hooks.ts';
import { usePaint } from '../../skin/use-paint.ts';
import type { BoardTheme } from '../board/board-theme.ts';
import type { Look } from '../board/looks.ts';
import { looksOf } from '../board/looks.ts';
import type { Highlight, Overlay } from '../board/overlays.ts';
import { useOverlays } from '../board/overlays.ts';
import type { LayerView } from '../board/use-layers.ts';
import { useLayers } from '../board/use-layers.ts';
import { StillCovered } from '../effects/ripple.ts';
import type { Comparison } from '../state/pins.ts';
import { comparisonOf } from '../state/pins.ts';
import { useMatch, useTableFact } from '../state/use-table.ts';
import { attentionHighlights, slideHighlights } from './highlights.ts';
import { useNames } from './use-names.ts';

/** What a screen lays over its table. */
export interface Aids {
  readonly odds?: Odds | null;
  readonly highlights: readonly Highlight[];
  /** A cell to light while the pointer is elsewhere, in place of the cursor's. */
  readonly subject?: number | null;
  /** Cells are ruled out whatever the setting says. */
  readonly rulesOut?: boolean;
}

/** What the parts of a screen draw. */
export interface TableView {
  readonly scene: Scene;
  readonly bookkeeping: Bookkeeping;
  readonly names: PerPlayer<string>;
  readonly theme: BoardTheme;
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

export function useTableView({ odds, highlights, subject, rulesOut }: Aids): TableView {
  const [t, paint] = [useT(), usePaint()];
  const theme = useMemo(() => ({ t, paint }), [t, paint]);
  const names = useNames();
  const scene = useTableFact((table) => table.scene);
  const [marks, ply] = [useMatch('marks'), useTableFact(({ ply }) => ply)];
  const { axis, cursor, hover, isCursorShown, pins } = useTableFact(({ view }) => view.state);
  const [showsUnfound, showsRuledOut] = [
    useSetting('showsUnfound'),
    useSetting('showsRuledOut') || rulesOut === true,
  ];
  const pastMarks = useTableFact(({ view: { state } }) => state.past && state.pastMarks[ply]);
  const slide = useTableFact(({ explainer: { state } }) => state?.slides[state.at]);
  const isLit = useSetting('showsNeighbours') && scene.outcome === null && (!slide || hover !== null);

  const bookkeeping = useMemo(
    () => bookkeepingOf(scene, slide?.marks ?? pastMarks ?? marksAt(marks, ply), showsRuledOut),
    [scene, slide, pastMarks, marks, ply, showsRuledOut],
  );
  // Letters and marks take the place of the odds.
  const shownOdds = useMemo(() => {
    if (!odds || !slide) return odds;
    const taken = new Set([...slide.cells, ...slide.marks.mine, ...slide.marks.safe]);
    return { ...odds, chances: odds.chances.map((chance, cell) => (taken.has(cell) ? null : chance)) };
  }, [odds, slide]);
  const looks = useMemo(
    () => looksOf(scene, bookkeeping, showsUnfound, shownOdds),
    [scene, bookkeeping, showsUnfound, shownOdds],
  );
  const layers = useLayers(scene, looks, axis, use(StillCovered));
  const pointed = hover ?? subject ?? (isCursorShown ? cursor : null);
  const comparison = comparisonOf(bookkeeping, pins, pointed);
  const overlays = useOverlays(scene.shape, axis, [
    ...attentionHighlights(comparison, pointed, isLit),
    ...(slide ? slideHighlights(slide, comparison !== null) : highlights),
  ]);
  const { layer } = shownPlace(scene.shape, axis, cursor);
  return {
    scene,
    bookkeeping,
    names,
    theme,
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
