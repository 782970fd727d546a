import type { Player } from '#shared/minroob/position/types.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { uncatchable } from '#shared/minroob/rules/rules.ts';
import type { Table } from '../../../table/state/table.ts';
import { currentFriend } from './friend-store.ts';

/** The player who has won in all but name, while the game goes on. */
export function decidedWinner(table: Table): Player | null {
  return table.rights.resign === null ? null : uncatchable(table.scene);
}

export function endEarly(table: Table): void {
  const winner = decidedWinner(table);
  if (winner) table.match.end({ reason: 'decided', winner });
}

export function resign({ match }: Table, player: Player): void {
  const friend = currentFriend();
  if (friend) friend.wish({ type: 'resign', game: friend.terms.game });
  // The computer may have finished the game while the question was open.
  else if (match.state.scene.outcome === null) match.end({ reason: 'resigned', winner: opponentOf(player) });
}
