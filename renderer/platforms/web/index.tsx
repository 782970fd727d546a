import { start } from '../../app/start.tsx';
import { closeDialogOnBack } from './back-closes-dialog.ts';
import { createBrowserBridge } from './browser-bridge.ts';
import { PageMenu } from './PageMenu.tsx';
import { stayOnScreen } from './same-screen.ts';
import { listenForShortcuts } from './shortcuts.ts';
import { UpdateOffer, Updates } from './updates.tsx';

// Not awaited: a file that is loaded on the way imports this one, and would wait for it for ever.
void startSite();

async function startSite(): Promise<void> {
  const updates = new Updates();
  await start(await createBrowserBridge(), {
    menu: <PageMenu />,
    offer: <UpdateOffer updates={updates} />,
    prepare(services): void {
      closeDialogOnBack(services.navigation);
      stayOnScreen(services.navigation);
      listenForShortcuts(services);
    },
  });
  if (import.meta.env.PROD) void updates.workOffline();
}
