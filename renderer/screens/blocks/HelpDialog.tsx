import type { ReactNode } from 'react';
import { ACTIONS } from '#shared/blocks/controls.ts';
import { MODES } from '#shared/blocks/state.ts';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import { KeyList } from '../../frame/KeyList.tsx';
import { useKeyName, useSetting, useT } from '../../services/hooks.ts';
import type { DialogProps } from '../../services/navigation.ts';

export function BlocksHelpDialog({ onClose }: DialogProps): ReactNode {
  const [t, keys, keyName] = [useT(), useSetting('blocksKeys'), useKeyName()];
  return (
    <Dialog title={t('blocks.help')} onClose={onClose}>
      <DialogBody isText>
        <p>{t('blocks.rules')}</p>
        <p>{t('blocks.tips')}</p>
        <ul>
          {MODES.map((mode) => (
            <li key={mode}>
              <b>{t(`blocks.${mode}`)}:</b> {t(`blocks.${mode}About`)}
            </li>
          ))}
        </ul>
        <p>{t('blocks.touchHelp')}</p>
        <KeyList
          title={t('blocks.keys')}
          lines={ACTIONS.map((action) => [t(`action.${action}`), keys[action].map(keyName)])}
        />
      </DialogBody>
    </Dialog>
  );
}
