import { start } from '../../app/start.tsx';
import { createBrowserBridge } from './browser-bridge.ts';
import { PageMenu } from './PageMenu.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { UpdateOffer, workOffline } from './updates.tsx';

await start(await createBrowserBridge(), { TopBar: PageMenu, Notice: UpdateOffer });
listenForShortcuts();
if (import.meta.env.PROD) void workOffline();
