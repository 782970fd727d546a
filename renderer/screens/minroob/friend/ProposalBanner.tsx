import type { ReactNode } from 'react';
import { shownNames } from '#shared/minroob/match/names.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { useObserved, useWholeState } from '../../../controls/use-observed.ts';
import { useT } from '../../../services/hooks.ts';
import type { Table } from '../../../table/state/table.ts';
import { useMinroob } from '../game/context.ts';
import './proposal.css';

function Proposal({ table }: { table: Table }): ReactNode {
  const t = useT();
  const friend = useObserved(table.match, ({ friend }) => friend);
  const proposal = friend?.terms.proposal;
  if (!proposal || friend.presence !== 'here' || friend.pending?.type === 'answer') return null;
  const name = shownNames(table.match.state.match, t)[opponentOf(friend.seat) - 1];
  const answer = (isYes: boolean): void => table.client.act({ type: 'answer', isYes });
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

/** What one player has asked of the other, until it is answered. */
export function ProposalBanner(): ReactNode {
  const { game } = useWholeState(useMinroob().current);
  return game && <Proposal table={game.table} />;
}
