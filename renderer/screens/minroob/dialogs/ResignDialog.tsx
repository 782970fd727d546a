import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { shownNames } from '#shared/minroob/match/names.ts';
import { seatHere } from '#shared/minroob/match/rights.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { useObserved } from '../../../controls/use-observed.ts';
import { Dialog, DialogActions, DialogBody } from '../../../frame/Dialog.tsx';
import { useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { useGame } from '../game/context.ts';

export function ResignDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const { table } = useGame();
  const player = seatHere(table.match.state);
  const [asked] = useState(table);
  const isOutdated = useObserved(table.match, () => !table.rights.resign) || table !== asked;
  useEffect(() => {
    if (isOutdated) onClose();
  }, [isOutdated, onClose]);
  const names = shownNames(table.match.state.match, t);

  function confirm(): void {
    table.client.act({ type: 'resign' });
    onClose();
  }

  return (
    <Dialog title={t('command.resign')} className="narrow" onClose={onClose}>
      <DialogBody>
        <p>{t('game.resignQuestion', { name: names[player - 1], other: names[opponentOf(player) - 1] })}</p>
      </DialogBody>
      <DialogActions>
        <Button onClick={onClose}>{t('app.cancel')}</Button>
        <Button look="primary" onClick={confirm} data-first-focus>
          {t('command.resign')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
