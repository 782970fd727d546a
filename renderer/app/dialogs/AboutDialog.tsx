import type { ReactNode } from 'react';
import icon from '../../art/icon.svg';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { useServices, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';
import './app-dialogs.css';

export function AboutDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const { version } = useServices().platform;
  return (
    <Dialog title={t('command.about')} className="about" onClose={onClose}>
      <DialogBody isText>
        <img src={icon} alt="" />
        <div>
          <h3>{t('app.name')}</h3>
          <p className="muted">{t('app.version', { version })}</p>
        </div>
        <p>{t('app.tagline')}</p>
        <p className="muted">
          {t('app.privacy')} {t('app.licence')}
        </p>
      </DialogBody>
    </Dialog>
  );
}
