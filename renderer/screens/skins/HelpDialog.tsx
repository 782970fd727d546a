import type { ReactNode } from 'react';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';

export function SkinsHelpDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  return (
    <Dialog title={t('skins.help')} onClose={onClose}>
      <DialogBody isText>
        <p>
          {t('skins.lead')} {t('skins.helpChoose')}
        </p>
        <p>{t('skins.helpDraw')}</p>
        <p>{t('skins.helpExport')}</p>
      </DialogBody>
    </Dialog>
  );
}
