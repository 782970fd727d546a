import type { ReactNode } from 'react';
import { shownNames } from '#shared/minroob/match/names.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { useT } from '../../../services/language.ts';
import { useCurrentGame } from '../game/current-game.ts';
import { useFriend } from '../game/friend-store.ts';
import './friend.css';

/** What one player has asked of the other, until it is answered. */
export function ProposalBanner(): ReactNode {
  const t = useT();
  const [{ friend }, { table }] = [useFriend(), useCurrentGame()];
  const proposal = friend?.terms.proposal;
  if (!table || !proposal || friend.presence !== 'here' || friend.pending?.type === 'answer') return null;
  const name = shownNames(table.match.state.match, t)[opponentOf(friend.seat) - 1];
  const answer = (isYes: boolean): void => friend.wish({ type: 'answer', asked: friend.terms.asked, isYes });
  const isOwn = proposal.by === friend.seat;
  return (
    // Its buttons are new with each proposal, so that a press meant for one cannot answer the next.
    <div key={friend.terms.asked} className="notice card offer proposal" role={isOwn ? 'status' : 'alert'}>
      <p>{t(isOwn ? `friend.asked-${proposal.kind}` : `friend.asks-${proposal.kind}`, { name })}</p>
      <div className="row">
        {!isOwn && (
          <Button look="primary" onClick={() => answer(true)}>
            {t('friend.accept')}
          </Button>
        )}
        <Button onClick={() => answer(false)}>{t(isOwn ? 'friend.withdraw' : 'friend.decline')}</Button>
      </div>
    </div>
  );
}
