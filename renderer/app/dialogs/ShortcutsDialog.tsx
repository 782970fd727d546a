import type { ReactNode } from 'react';
import { ACTIONS } from '#shared/blocks/controls.ts';
import { COMMAND_IDS, COMMANDS, shortcutOf } from '#shared/contracts/commands.ts';
import { ARROWS } from '../../controls/keyboard.ts';
import { Dialog, DialogBody } from '../../frame/Dialog.tsx';
import type { KeyLine } from '../../frame/KeyList.tsx';
import { KeyList } from '../../frame/KeyList.tsx';
import { useKeyName, useServices, useSetting, useT } from '../../services/hooks.ts';
import { shortcutName } from '../../services/key-names.ts';
import type { DialogProps } from '../../services/navigation.ts';
import './app-dialogs.css';

export function ShortcutsDialog({ onClose }: DialogProps): ReactNode {
  const t = useT();
  const platform = useServices().platform.name;
  const keyName = useKeyName();
  const blocksKeys = useSetting('blocksKeys');
  const bareKeys = COMMAND_IDS.flatMap((id): KeyLine[] => {
    const { keys } = COMMANDS[id];
    return keys ? [[t(`command.${id}`), keys.map(keyName)]] : [];
  });
  const shortcuts = COMMAND_IDS.flatMap((id): KeyLine[] => {
    const shortcut = shortcutOf(id, platform);
    return shortcut ? [[t(`command.${id}`), [shortcutName(shortcut, platform)]]] : [];
  });
  const boardKeys: KeyLine[] = [
    [t('shortcuts.moveCursor'), Object.keys(ARROWS).map(keyName)],
    [t('shortcuts.openCell'), ['Enter', 'Space'].map(keyName)],
    [t('shortcuts.markRun'), ['Shift', ...Object.keys(ARROWS).map(keyName)]],
    [t('shortcuts.jump'), ['1–9', '0']],
  ];
  return (
    <Dialog title={t('command.shortcuts')} className="shortcuts" onClose={onClose}>
      <DialogBody isText>
        <KeyList title={t('shortcuts.board')} lines={[...boardKeys, ...bareKeys]} />
        <KeyList title={t('shortcuts.menus')} lines={shortcuts} />
        <KeyList
          title={t('command.show-blocks')}
          lines={ACTIONS.map((action) => [t(`action.${action}`), blocksKeys[action].map(keyName)])}
        />
      </DialogBody>
    </Dialog>
  );
}
