import { useMemo } from 'react';
import type { Bookkeeping } from '#shared/minroob/clues/bookkeeping.ts';
import { bookkeepingOf } from '#shared/minroob/clues/bookkeeping.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import { marksAt } from '#shared/minroob/position/marks.ts';
import type { PerPlayer } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { cellsAround, sceneOn } from '#shared/minroob/slides/slide.ts';
import { useT } from '../../services/hooks.ts';
import { useCarvingPaint } from '../../skin/use-paint.ts';
import type { BoardTheme } from '../board/board-theme.ts';
import type { Look } from '../board/looks.ts';
import { looksOf } from '../board/looks.ts';
import type { Highlight } from '../board/overlays.ts';
import type { LayerDisplay } from '../board/use-layers.ts';
import { useLayers } from '../board/use-layers.ts';
import { ringSettingOf } from '../state/table-commands.ts';
import { useMatch, useTableFact, useTableSetting, useView } from '../state/use-table.ts';
import { useNames } from './use-names.ts';

/** What a screen lays over its table. */
export interface Annotations {
  readonly odds?: Odds | null;
  readonly highlights: readonly Highlight[];
  /** A cell to light while the pointer is elsewhere, in place of the cursor's. */
  readonly subject?: number | null;
  /** The colours of a puzzle's mines in the closed cube. */
  readonly mineColours?: ReadonlyMap<number, string>;
  /** The mines that a duel has left. */
  readonly unfound?: readonly number[];
}

/** What the parts of a screen draw. Neither the pointer nor the cursor changes it. */
export interface TableDisplay {
  readonly scene: Scene;
  readonly bookkeeping: Bookkeeping;
  readonly names: PerPlayer<string>;
  readonly theme: BoardTheme;
  readonly looks: readonly Look[];
  readonly layers: readonly LayerDisplay[];
  readonly axis: Axis;
  readonly hasOdds: boolean;
}

export function useTableDisplay(odds?: Odds | null): TableDisplay {
  const [t, paint] = [useT(), useCarvingPaint(useTableFact(({ carving }) => carving))];
  const theme = useMemo(() => ({ t, paint }), [t, paint]);
  const names = useNames();
  const scene = useTableFact((table) => table.scene);
  const [marks, ply] = [useMatch('marks'), useTableFact(({ ply }) => ply)];
  const axis = useView('axis');
  const [showsUnfound, showsRuledOut] = [useTableSetting('showsUnfound'), useTableSetting('showsRuledOut')];
  const showsRings = useTableSetting(ringSettingOf(scene));
  const pastMarks = useTableFact(({ view: { state } }) => state.past && state.pastMarks[ply]);
  const slide = useTableFact(({ explainer: { state } }) => state?.slides[state.at]);

  const shown = useMemo(() => sceneOn(scene, slide), [scene, slide]);
  const bookkeeping = useMemo(
    () => bookkeepingOf(shown, slide?.marks ?? pastMarks ?? marksAt(marks, ply), showsRuledOut),
    [shown, slide, pastMarks, marks, ply, showsRuledOut],
  );
  // Letters and marks take the place of the odds.
  const shownOdds = useMemo(() => {
    if (!odds || !slide) return odds;
    if (slide.supposed) return null;
    const taken = new Set([...cellsAround(slide.compared), ...slide.marks.mine, ...slide.marks.safe]);
    return { ...odds, chances: odds.chances.map((chance, cell) => (taken.has(cell) ? null : chance)) };
  }, [odds, slide]);
  const looks = useMemo(
    () => looksOf(shown, bookkeeping, { showsUnfound, showsRings, odds: shownOdds }),
    [shown, bookkeeping, showsUnfound, showsRings, shownOdds],
  );
  const layers = useLayers(scene, looks, axis);
  const hasOdds = Boolean(odds) && !slide;
  return useMemo(
    () => ({ scene, bookkeeping, names, theme, looks, layers, axis, hasOdds }),
    [scene, bookkeeping, names, theme, looks, layers, axis, hasOdds],
  );
}
