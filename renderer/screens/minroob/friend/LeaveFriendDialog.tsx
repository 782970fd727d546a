import type { ReactNode } from 'react';
import { shownNames } from '#shared/minroob/match/names.ts';
import { Button } from '../../../controls/Button.tsx';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { useGame, useMinroob } from '../game/context.ts';
/** Asks before another game takes the table from a friend. */
export function LeaveFriendDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const [{ games }, { table, hosted }] = [useMinroob(), useGame()];
  const invitation = hosted?.invitation;
  const name = shownNames(table.match.state.match, t)[(invitation?.seat ?? 2) - 1];
  function confirm(): void {
    onClose();
    games.state.leave?.();
  }
  return (
    <Dialog title={t('invite.leaveTitle')} className="narrow" onClose={onClose}>
      <DialogBody>
        <p>{t(invitation?.key ? 'invite.leaveQuestion' : 'invite.leaveUnjoined', { name })}</p>
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose} data-first-focus>
          {t('app.cancel')}
        </Button>
        <Button look="primary" onClick={confirm}>
          {t('invite.leave')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
