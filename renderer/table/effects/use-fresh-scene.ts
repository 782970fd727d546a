import { useEffect, useState } from 'react';
import type { Outcome } from '#shared/minroob/position/types.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { defer } from '../../controls/defer.ts';
import { prefersStillness } from '../../services/appearance.ts';
import { useServices } from '../../services/hooks.ts';
import type { Table } from '../state/table.ts';
import { useTable, useTableFact } from '../state/use-table.ts';
import { moveSound, resultSound } from './sounds.ts';

interface Seen {
  readonly table: Table;
  readonly ply: number;
  readonly length: number;
  readonly scene: Scene;
  /** What led to the scene, if the game went forward. */
  readonly news: 'move' | 'ending' | null;
}

/**
 * Sounds each step forward in the game, and returns its scene for animating.
 * A game that is loaded, undone or jumped through just appears, as does everything under reduced motion.
 */
export function useFreshScene(): Scene | null {
  const { synth } = useServices();
  const table = useTable();
  const [ply, scene] = [useTableFact(({ ply }) => ply), useTableFact(({ scene }) => scene)];
  const { length } = table.steps;
  const [seen, setSeen] = useState<Seen>({ table, ply, length, scene, news: null });

  function newsOf(): Seen['news'] {
    if (table !== seen.table) return null;
    // One press can add several steps.
    if (ply === seen.ply + 1 || (length > seen.length && ply === length && seen.ply === seen.length))
      return 'move';
    return ply === seen.ply && seen.scene.outcome === null && scene.outcome !== null ? 'ending' : null;
  }
  const now = seen.scene === scene ? seen : { table, ply, length, scene, news: newsOf() };
  if (now !== seen) setSeen(now);
  useEffect(() => {
    const { news, scene, table } = now;
    if (!news) return undefined;
    const { seats } = table.match.state.match;
    // After the frame that shows the move: the first sound has a whole audio system to start.
    return defer(
      () =>
        synth.play(
          news === 'move'
            ? moveSound(scene, seats, table.carving !== undefined)
            : resultSound(scene.outcome as Outcome, seats),
        ),
      20,
    );
  }, [now, synth]);
  return now.news === 'move' && !prefersStillness() ? scene : null;
}
