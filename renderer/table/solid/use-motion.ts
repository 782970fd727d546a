import { useEffect, useRef, useState } from 'react';
import { defer } from '../../controls/defer.ts';
import { prefersStillness } from '../../services/appearance.ts';
import type { LayerPlacement } from '../placement/layer-placement.ts';
import { useTable, useTableFact, useView } from '../state/use-table.ts';
import type { Motion } from './motions.ts';
import { MOTION_MS } from './motions.ts';

const CLOSING: Motion = { kind: 'close' };

/** What the solid cube is doing, if anything. The boards stay where they are under it, and any press or key ends it. */
export function useMotion(isInCube: boolean, placements: readonly LayerPlacement[]): Motion | null {
  const table = useTable();
  const [axis, isClosed] = [useView('axis'), useTableFact(({ isClosed }) => isClosed)];
  const moves = (): boolean => isInCube && !prefersStillness();
  const opening = (): Motion | null =>
    table.view.state.hasOpened || table.steps.length > 0 || !moves() ? null : { kind: 'open' };
  const [seen, setSeen] = useState(() => ({ table, axis, isClosed, motion: opening() }));
  const lastPlacements = useRef(placements);
  useEffect(() => {
    lastPlacements.current = placements;
    if (!table.view.state.hasOpened) table.view.set({ hasOpened: true });
  });

  function next(): Motion | null {
    if (seen.table !== table) return opening();
    if (isClosed || !moves()) return null;
    return seen.isClosed
      ? { kind: 'open' }
      : { kind: 'reslice', axis: seen.axis, placements: lastPlacements.current };
  }
  if (seen.table !== table || seen.axis !== axis || seen.isClosed !== isClosed)
    setSeen({ table, axis, isClosed, motion: next() });

  const { motion } = seen;
  useEffect(() => {
    if (!motion) return undefined;
    const end = (): void => setSeen((now) => ({ ...now, motion: null }));
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, end, { capture: true, signal: listening.signal });
    const cancel = defer(end, MOTION_MS[motion.kind] + 60);
    return () => {
      listening.abort();
      cancel();
    };
  }, [motion]);
  return isClosed ? CLOSING : motion;
}
