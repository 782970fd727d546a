import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Scene } from '#shared/minroob/game.ts';
import { playSound } from '../../audio/synth.ts';
import { prefersStillness } from '../../shell/appearance.ts';
import { useMinroob } from '../minroob-store.ts';
import { soundOf } from './sounds.ts';

/**
 * Sounds each step forward in the game, and returns its scene for animating.
 * A game that is loaded, undone or jumped through just appears, as does everything under reduced motion.
 */
export function useFreshScene(): Scene | null {
  const { id, ply, scene } = useMinroob(
    useShallow(({ id, match, scene }) => ({ id, ply: match.game.ply, scene })),
  );
  const [seen, setSeen] = useState({ id, ply, scene, isFresh: false });
  const now =
    seen.scene === scene ? seen : { id, ply, scene, isFresh: id === seen.id && ply === seen.ply + 1 };
  if (now !== seen) setSeen(now);
  useEffect(() => {
    if (!now.isFresh) return undefined;
    // After the frame that shows the move: the first sound has a whole audio system to start.
    const timer = setTimeout(() => playSound(soundOf(now.scene)), 20);
    return () => clearTimeout(timer);
  }, [now]);
  return now.isFresh && !prefersStillness() ? scene : null;
}
