import type { Player } from '#shared/minroob/position/types.ts';
import { isFind, type Scene } from '#shared/minroob/rules/line.ts';
import { winningCount } from '#shared/minroob/rules/rules.ts';

/** The player whose mine has just put the duel out of reach, whether or not play goes on. */
export function decidedBy(scene: Scene): Player | null {
  const { lastMove, scores, isSolo } = scene;
  return !isSolo && lastMove && isFind(lastMove) && scores[lastMove.player - 1] === winningCount(scene)
    ? lastMove.player
    : null;
}
