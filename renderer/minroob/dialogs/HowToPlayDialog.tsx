import type { ReactNode } from 'react';
import { Dialog, DialogBody, type DialogProps } from '../../common/Dialog.tsx';
import { useT } from '../../shell/shell-store.ts';

export function HowToPlayDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  return (
    <Dialog title={t('command.how-to-play')} onClose={onClose}>
      <DialogBody isText>
        <p>{t('rules.find')}</p>
        <p>{t('rules.numbers')}</p>
        <p>{t('rules.flood')}</p>
        <p>{t('rules.end')}</p>
      </DialogBody>
    </Dialog>
  );
}
