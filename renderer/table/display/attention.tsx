import type { ReactNode } from 'react';
import { createContext, use } from 'react';
import { statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import { OverlaysContext } from '../board/LayerOverlays.tsx';
import type { Highlight } from '../board/overlays.ts';
import { useOverlays } from '../board/overlays.ts';
import type { Comparison } from '../state/pins.ts';
import { comparisonOf } from '../state/pins.ts';
import { usePointerFact, useTableFact, useTableSetting, useView } from '../state/use-table.ts';
import { attentionHighlights, noteHighlights, slideHighlights } from './highlights.ts';
import type { Annotations, TableDisplay } from './use-table-display.ts';

/** What the player is looking at. */
interface Attention {
  /** Null until someone has pointed. */
  readonly pointed: number | null;
  readonly comparison: Comparison | null;
  readonly highlights: readonly Highlight[];
}

const AttentionContext = createContext<Attention>({ pointed: null, comparison: null, highlights: [] });

export function useAttention(): Attention {
  return use(AttentionContext);
}

interface AttentionProps {
  readonly display: TableDisplay;
  readonly annotations: Annotations;
  readonly children: ReactNode;
}

/** Follows the pointer, the cursor and the pins. Of its children, only those that read what it gives are drawn again. */
export function AttentionProvider({
  display: { scene, bookkeeping, axis },
  annotations,
  children,
}: AttentionProps): ReactNode {
  const hover = usePointerFact(({ view }) => view.hover);
  const cursor = useTableFact(({ view: { state } }) => (state.isCursorShown ? state.cursor : null));
  const slide = useTableFact(({ explainer: { state } }) => state?.slides[state.at]);
  const isLit = useTableSetting('showsNeighbours') && scene.outcome === null && (!slide || hover !== null);
  const pointed = hover ?? annotations.subject ?? cursor;
  const comparison = comparisonOf(bookkeeping, useView('pins'), pointed);
  const possible = (pointed !== null && statusOf(bookkeeping, pointed)?.possible) || [];
  const highlights = [
    ...attentionHighlights(bookkeeping.position, comparison, pointed, isLit, possible),
    ...(slide ? slideHighlights(slide) : annotations.highlights),
    ...noteHighlights(bookkeeping, useView('editedNote')),
  ];
  const overlays = useOverlays(scene.shape, axis, highlights);
  return (
    <AttentionContext value={{ pointed, comparison, highlights }}>
      <OverlaysContext value={overlays}>{children}</OverlaysContext>
    </AttentionContext>
  );
}
