import { useEffect, useState } from 'react';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { prefersStillness } from '../../services/appearance.ts';
import { useServices } from '../../services/hooks.ts';
import { useTable, useTableFact } from '../state/use-table.ts';
import { soundOf } from './sounds.ts';

/**
 * Sounds each step forward in the game, and returns its scene for animating.
 * A game that is loaded, undone or jumped through just appears, as does everything under reduced motion.
 */
export function useFreshScene(): Scene | null {
  const { synth } = useServices();
  const table = useTable();
  const [ply, scene] = [useTableFact(({ ply }) => ply), useTableFact(({ scene }) => scene)];
  const { length } = table.steps;
  const [seen, setSeen] = useState({ table, ply, length, scene, isFresh: false });
  // One press can add several steps.
  const isForward =
    ply === seen.ply + 1 || (length > seen.length && ply === length && seen.ply === seen.length);
  const now =
    seen.scene === scene ? seen : { table, ply, length, scene, isFresh: table === seen.table && isForward };
  if (now !== seen) setSeen(now);
  useEffect(() => {
    if (!now.isFresh) return undefined;
    // After the frame that shows the move: the first sound has a whole audio system to start.
    const timer = setTimeout(() => synth.play(soundOf(now.scene, now.table.match.state.match.seats)), 20);
    return () => clearTimeout(timer);
  }, [now, synth]);
  return now.isFresh && !prefersStillness() ? scene : null;
}
