import { start } from '../../shell/start.tsx';
import { createBrowserHost } from './browser-host.ts';
import { PageMenu } from './PageMenu.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { UpdateOffer, workOffline } from './updates.tsx';

await start(await createBrowserHost(), { TopBar: PageMenu, Notice: UpdateOffer });
listenForShortcuts();
if (import.meta.env.PROD) void workOffline();
