import type { ReactNode } from 'react';
import { Documents } from '#shared/store/documents.ts';
import { GUEST_DOCUMENT } from '#shared/store/guest.ts';
import { start } from '../../app/start.tsx';
import { GuestScreen } from '../../screens/minroob/friend/GuestScreen.tsx';
import { startGuest } from '../../screens/minroob/friend/start-guest.ts';
import { MinroobScreen } from '../../screens/minroob/MinroobScreen.tsx';
import { closeDialogOnBack } from '../web/back-closes-dialog.ts';
import { createBrowserBridge } from '../web/browser-bridge.ts';
import { downloadSave } from '../web/browser-files.ts';
import { LOCAL_STORAGE } from '../web/browser-storage.ts';
import { PageMenu } from '../web/PageMenu.tsx';
import { listenForShortcuts } from '../web/shortcuts.ts';

export async function startGuestPage(): Promise<void> {
  // A dropped file would take the place of the friend's game.
  const bridge = { ...(await createBrowserBridge()), drop: async (): Promise<void> => {} };
  await start(bridge, {
    menu: <PageMenu />,
    prepare(services): void {
      closeDialogOnBack(services.navigation);
      listenForShortcuts(services);
    },
    join(services, { current }): () => ReactNode {
      const data = new Documents(LOCAL_STORAGE, services.notices.show, Date.now).open(GUEST_DOCUMENT);
      const joining = startGuest(current, location.hash.slice(1), data);
      return () => (
        <GuestScreen joining={joining} saveText={downloadSave}>
          <MinroobScreen />
        </GuestScreen>
      );
    },
  });
  addEventListener('hashchange', () => location.reload());
}
