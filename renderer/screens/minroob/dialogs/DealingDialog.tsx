import { type ReactNode, useEffect } from 'react';
import { Button } from '../../../controls/Button.tsx';
import { useObserved } from '../../../controls/use-observed.ts';
import { Dialog, DialogActions } from '../../../frame/Dialog.tsx';
import { useT } from '../../../services/hooks.ts';
import type { DialogProps } from '../../../services/navigation.ts';
import { useIsDealing, useMinroob } from '../game/context.ts';

/** Among a dialog's buttons, while a deal takes long. */
export function DealProgress(): ReactNode {
  const t = useT();
  const deal = useObserved(useMinroob().games, ({ slowDeal }) => slowDeal);
  return (
    deal && (
      <>
        <progress
          style={{ flex: '1 1 6rem', alignSelf: 'center' }}
          value={deal.share}
          aria-label={t('setup.dealing')}
        />
        <Button onClick={deal.startBlank}>{t('setup.startBlank')}</Button>
      </>
    )
  );
}

/** For a long deal that no other dialog asked for, such as a rematch. */
export function DealingDialog({ onClose }: DialogProps): ReactNode {
  const [t, { games }, isDealing] = [useT(), useMinroob(), useIsDealing()];
  useEffect(() => games.cancelDeal, [games]);
  useEffect(() => {
    if (!isDealing) onClose();
  }, [isDealing, onClose]);
  return (
    <Dialog title={t('setup.dealing')} onClose={onClose}>
      <DialogActions>
        <DealProgress />
        <Button onClick={onClose}>{t('app.cancel')}</Button>
      </DialogActions>
    </Dialog>
  );
}
