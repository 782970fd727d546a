import '../styles/base.css';
import { type ComponentType, type ReactNode, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { PlatformEvent } from '#shared/contracts/bridge.ts';
import { SlotsContext } from '../frame/slots.ts';
import { InviteIndicator } from '../screens/minroob/friend/InviteIndicator.tsx';
import { ProposalBanner } from '../screens/minroob/friend/ProposalBanner.tsx';
import { type Minroob, MinroobContext } from '../screens/minroob/game/context.ts';
import { startMinroob } from '../screens/minroob/start-minroob.ts';
import { ServicesContext } from '../services/hooks.ts';
import type { PageBridge } from '../services/platform.ts';
import { createServices, type Services } from '../services/services.ts';
import { isBuiltIn, SkinList, SkinListContext } from '../skin/skin-store.ts';
import { App } from './App.tsx';
import { appCommands } from './app-commands.ts';
import { createLoaders, createRoutes, type Loaders } from './routes.ts';

/** What a platform adds to the app. */
interface PlatformParts {
  readonly menu?: ReactNode;
  readonly offer?: ReactNode;
  /** For a guest's page: joins the game, and returns the screen that stands in for Minroob's. */
  readonly join?: (services: Services, minroob: Minroob) => ComponentType;
  /** It comes before the first frame. */
  readonly prepare?: (services: Services) => void;
}

async function onPlatformEvent(
  event: PlatformEvent,
  services: Services,
  { games }: Minroob,
  loaders: Loaders,
): Promise<void> {
  const { commands, navigation, notices, pressGuard } = services;
  if (event.type === 'command') commands.run(event.id);
  else if (event.type === 'menu') navigation.set({ isMenuOpen: event.isOpen });
  else if (event.type === 'notice') notices.show(event.notice);
  else if (event.type === 'changed' && event.name === 'skins') await (await loaders.ownSkins()).reload();
  else if (event.type === 'dialog-closed') pressGuard.block();
  else if (event.type === 'strip') await (await loaders.skins()).stripImport.offer(event.file, event.bytes);
  else if (event.type === 'figure') (await loaders.puzzles()).openFigure(event.file, event.content);
  else if (event.type === 'game-waiting')
    games.whenTableIsFree(() => services.bridge.request('openWaitingGame', null));
  else if (event.type === 'game') {
    navigation.closeDialog();
    notices.dismissAll('openFailed');
    games.openLoaded(event.session, event.kind);
  } else services.platformEvents.emit(event);
}

/** A window that opens out of sight draws no frame, so the wait has an end. */
function firstFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((seen) =>
      seen.getEntriesByName('first-contentful-paint').forEach(resolve),
    );
    observer.observe({ type: 'paint', buffered: true });
    setTimeout(resolve, 250);
  });
}

/** Makes the long-lived objects, and hands them down. */
export async function start(
  bridge: PageBridge,
  { menu, offer, join, prepare }: PlatformParts = {},
): Promise<void> {
  // With the font at hand the page is laid out once, and not first in a fallback.
  const font = document.fonts.load('1em "Nunito Latin"').catch(() => {});
  const [boot] = await Promise.all([bridge.request('boot', null), font]);
  const services = await createServices(bridge, boot, join !== undefined);
  const { commands, navigation, keyboard } = services;
  const skins = new SkinList();
  const loaders = createLoaders(services, skins);
  if (!isBuiltIn(boot.settings.skin)) await (await loaders.ownSkins()).reload();
  services.settings.reloads.on(
    async () => isBuiltIn(services.settings.state.skin) || (await loaders.ownSkins()).reload(),
  );
  commands.menu.subscribe((state) => bridge.request('showMenuState', state));
  commands.offer(appCommands(services));

  if (!join)
    services.practiceRequests.on(async (request) => (await loaders.puzzles()).onPracticeRequest(request));

  const minroob = startMinroob(services);
  const { screens, dialogs } = createRoutes(services, loaders);
  const GuestScreen = join?.(services, minroob);
  if (!GuestScreen) minroob.games.showAtLaunch(boot);
  prepare?.(services);

  const offers = (
    <>
      {offer}
      <ProposalBanner />
    </>
  );
  const root = createRoot(document.getElementById('root') as HTMLElement);
  flushSync(() =>
    root.render(
      <StrictMode>
        <ServicesContext value={services}>
          <SkinListContext value={skins}>
            <MinroobContext value={minroob}>
              <SlotsContext value={{ status: <InviteIndicator />, menu, offers }}>
                <App screens={{ ...screens, minroob: GuestScreen ?? screens.minroob }} dialogs={dialogs} />
              </SlotsContext>
            </MinroobContext>
          </SkinListContext>
        </ServicesContext>
      </StrictMode>,
    ),
  );
  bridge.listen((event) => void onPlatformEvent(event, services, minroob, loaders));
  await firstFrame();
  navigation.set({ isDrawn: true });
  await bridge.request('ready', null);
  keyboard.follow();
}
