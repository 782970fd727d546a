import { start } from '../../app/start.tsx';
import { startMinroob } from '../../screens/minroob/start-minroob.ts';
import { createBrowserBridge } from './browser-bridge.ts';
import { PageMenu } from './PageMenu.tsx';
import { stayOnScreen } from './same-screen.ts';
import { listenForShortcuts } from './shortcuts.ts';
import { UpdateOffer, workOffline } from './updates.tsx';

await start(await createBrowserBridge(), { TopBar: PageMenu, Notice: UpdateOffer }, (session) => {
  startMinroob(session);
  stayOnScreen();
});
listenForShortcuts();
if (import.meta.env.PROD) void workOffline();
