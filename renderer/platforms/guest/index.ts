import { Documents } from '#shared/store/documents.ts';
import { GUEST_DOCUMENT } from '#shared/store/guest.ts';
import { start } from '../../app/start.tsx';
import { GuestScreen } from '../../screens/minroob/guest/GuestScreen.tsx';
import { startVisit } from '../../screens/minroob/guest/visiting.ts';
import { showNotice } from '../../services/notices.ts';
import { createBrowserBridge } from '../web/browser-bridge.ts';
import { LOCAL_STORAGE } from '../web/browser-storage.ts';
import { PageMenu } from '../web/PageMenu.tsx';
import { listenForShortcuts } from '../web/shortcuts.ts';

async function startGuest(): Promise<void> {
  const pass = new Documents(LOCAL_STORAGE, showNotice, Date.now).open(GUEST_DOCUMENT);
  // A dropped file would take the place of the friend's game.
  const bridge = { ...(await createBrowserBridge()), drop: async (): Promise<void> => {} };
  await start(bridge, { TopBar: PageMenu, GuestScreen }, () => startVisit(location.hash.slice(1), pass));
  listenForShortcuts();
  addEventListener('hashchange', () => location.reload());
}

void startGuest();
