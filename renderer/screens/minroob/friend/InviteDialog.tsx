import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import type { FriendState } from '#shared/minroob/match/match-store.ts';
import { shownNames } from '#shared/minroob/match/names.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { Group } from '../../../controls/fields.tsx';
import { useObserved, useWholeState } from '../../../controls/use-observed.ts';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useServices, useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { useGame, useMinroob } from '../game/context.ts';
import { InviteLink } from './InviteLink.tsx';
import './invite.css';

/** The player may be joining the right Wi-Fi while the dialog is open. */
const ADDRESSES_MS = 3000;

/** The ways to go on without the guest. */
function SeatChoices({ friend: { seat }, onClose }: DialogProps & { friend: FriendState }): ReactNode {
  const t = useT();
  const [{ games }, { hosted }] = [useMinroob(), useGame()];
  return (
    <Group title={t('invite.handSeat')}>
      <div className="row seat-choices">
        <Button onClick={() => games.invite()}>{t('invite.again')}</Button>
        {[null, ...LEVELS].map((level) => (
          <Button
            key={level}
            onClick={() => {
              onClose();
              hosted?.endInvitation(level && { seat: opponentOf(seat), level });
            }}
          >
            {level ? t('level.name', { level: t(`level.${level}`) }) : t('invite.someoneHere')}
          </Button>
        ))}
      </div>
    </Group>
  );
}

function Invitation({ friend, onClose }: DialogProps & { friend: FriendState }): ReactNode {
  const t = useT();
  const { transport } = useMinroob().games;
  const { secret, endpoint } = useWholeState(transport);
  const { table, hosted } = useGame();
  const { match, scene, isFinished } = table.match.state;
  const { presence } = friend;
  const name = shownNames(match, t)[opponentOf(friend.seat) - 1];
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
    hosted?.endInvitation(presence === 'invited' ? (hosted?.invitation?.computer ?? null) : null);
  }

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
        {presence !== 'invited' && !isFinished && <SeatChoices friend={friend} onClose={onClose} />}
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
