import type { ReactNode } from 'react';
import type { Player } from '#shared/minroob/position/types.ts';
import './token.css';

/** A player's piece: round for player 1, a diamond for player 2. */
export function Token({ player }: { player: Player }): ReactNode {
  return <span className="token" data-player={player} />;
}
