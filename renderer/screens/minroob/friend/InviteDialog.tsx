import type { ReactNode } from 'react';
import { useEffect, useRef, useState } from 'react';
import type { FriendState } from '#shared/minroob/match/match-store.ts';
import { shownNames } from '#shared/minroob/match/names.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { useObserved, useWholeState } from '../../../controls/use-observed.ts';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { useGame, useMinroob } from '../game/context.ts';
import { type SeatChoice, SeatField, SeatQuestion } from './HandSeat.tsx';
import { InviteLink } from './InviteLink.tsx';
import './invite.css';

/** The player may be joining the right Wi-Fi while the dialog is open. */
const ADDRESSES_MS = 3000;

function Invitation({ friend, onClose }: DialogProps & { friend: FriendState }): ReactNode {
  const t = useT();
  const { transport } = useMinroob().games;
  const { secret, endpoint } = useWholeState(transport);
  const { table, hosted } = useGame();
  const { match, scene, isFinished } = table.match.state;
  const { presence } = friend;
  const name = shownNames(match, t)[opponentOf(friend.seat) - 1];
  const [choice, setChoice] = useState<SeatChoice | null>(null);
  const last = useRef(presence);
  useEffect(() => {
    if (presence === 'here' && last.current !== 'here') onClose();
    last.current = presence;
  }, [presence, onClose]);
  useEffect(() => {
    const timer = setInterval(() => transport.serve(hosted?.invitation ?? null), ADDRESSES_MS);
    return () => clearInterval(timer);
  }, [transport, hosted]);

  function stop(): void {
    onClose();
    table.client.act({
      type: 'end-invitation',
      computer: presence === 'invited' ? (hosted?.invitation?.computer ?? null) : null,
    });
  }

  if (choice && !isFinished)
    return <SeatQuestion choice={choice} name={name} onBack={() => setChoice(null)} onClose={onClose} />;

  const joinedAt = hosted?.invitation?.port;
  const hasMoved = endpoint?.ok && joinedAt !== undefined && joinedAt !== endpoint.value.port;
  const cube = t('setup.preset', { n: scene.shape.layers, count: scene.mines });
  return (
    <>
      <DialogBody>
        <p className="invite-status" data-presence={presence} role="status">
          {presence === 'invited'
            ? t('invite.waiting', { cube, count: match.played })
            : t(presence === 'here' ? 'invite.here' : 'invite.away', { name })}
        </p>
        {endpoint?.ok === false && (
          <p className="field-error" role="alert">
            {t('invite.failed')} {t.problem(endpoint.problem)}
          </p>
        )}
        {hasMoved && (
          <p className="field-error" role="alert">
            {t('invite.portTaken', { port: String(joinedAt), name })}
          </p>
        )}
        {endpoint?.ok && secret && presence !== 'here' && !hasMoved && (
          <InviteLink
            endpoint={endpoint.value}
            secret={secret}
            about={t(presence === 'invited' ? 'invite.about' : 'invite.aboutReturn')}
          />
        )}
        {presence !== 'invited' && !isFinished && <SeatField onChoose={setChoice} />}
      </DialogBody>
      <DialogActions>
        {(presence === 'invited' || isFinished) && (
          <Button onClick={stop}>{t(presence === 'invited' ? 'invite.cancel' : 'invite.end')}</Button>
        )}
        <Button onClick={onClose}>{t(presence === 'here' ? 'app.close' : 'invite.keepWaiting')}</Button>
      </DialogActions>
    </>
  );
}

export function InviteDialog({ onClose }: DialogProps): ReactNode {
  const { platform } = useServices();
  const t = useT();
  const friend = useObserved(useGame().table.match, ({ friend }) => friend);
  const isOnSite = platform.name === 'web';
  useEffect(() => {
    if (!friend && !isOnSite) onClose();
  }, [friend, isOnSite, onClose]);
  return (
    <Dialog
      title={t(friend && friend.presence !== 'invited' ? 'invite.yourFriend' : 'command.invite')}
      className="invite"
      onClose={onClose}
    >
      {friend ? (
        <Invitation friend={friend} onClose={onClose} />
      ) : (
        <DialogBody isText>
          <p>{t('problem.siteCannotInvite')}</p>
        </DialogBody>
      )}
    </Dialog>
  );
}
