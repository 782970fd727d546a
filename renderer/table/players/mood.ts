import { opponentOf, type Player } from '#shared/minroob/position/types.ts';
import { isFind, type Scene } from '#shared/minroob/rules/line.ts';
import { isAtMatchPoint, uncatchable } from '#shared/minroob/rules/rules.ts';
import type { Mood } from './face-features.tsx';

/** How the computer in a seat takes the position. */
export function moodOf(scene: Scene, player: Player): Mood {
  const { outcome, turn, lastMove } = scene;
  const other = opponentOf(player);
  if (outcome !== null) return outcome === player ? 'glad' : outcome === other ? 'sad' : 'calm';
  if (lastMove?.player === player && isFind(lastMove)) return 'glad';
  if (turn === player) return 'thinking';
  if (uncatchable(scene) === other) return 'sad';
  return isAtMatchPoint(scene, other) ? 'worried' : 'calm';
}
