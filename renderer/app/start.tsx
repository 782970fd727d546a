import type { Settings } from '#shared/data/settings.ts';
import { watchHeldKeys } from '../controls/held-keys.ts';
import { openLoadedGame } from '../screens/minroob/game/current-game.ts';
import { startMinroob } from '../screens/minroob/start-minroob.ts';
import { offerCommands } from '../services/commands.ts';
import { followKeyboardLayout } from '../services/key-names.ts';
import { currentT } from '../services/language.ts';
import { bridge, tellScreens, usePlatform } from '../services/platform.ts';
import { guardPresses, shieldBoards } from '../services/press-guard.ts';
import { useScores } from '../services/scores.ts';
import { currentSettings, useSettings } from '../services/settings.ts';
import { warmUp } from '../table/effects/warm-up.ts';
import { APP_COMMANDS } from './app-commands.ts';
import '../styles/base.css';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { PlatformEvent } from '#shared/contracts/bridge.ts';
import { followAppearance } from '../services/appearance.ts';
import { reportMenuState, runCommand } from '../services/commands.ts';
import { followLanguage } from '../services/language.ts';
import { closeDialog, useNavigation } from '../services/navigation.ts';
import { dismissNotices, showNotice } from '../services/notices.ts';
import { connectBridge, type PageBridge, type PlatformParts } from '../services/platform.ts';
import { isBuiltIn } from '../skin/skin-store.ts';
import { App } from './App.tsx';

async function reloadOwnSkins(): Promise<void> {
  await (await import('../skin/own-skins.ts')).reloadOwnSkins();
}

async function offerStrip(file: string, bytes: Uint8Array): Promise<void> {
  await (await import('../screens/skins/importing.tsx')).offerStrip(file, bytes);
}

function followSettings(settings: Settings): void {
  const isNewSkin = settings.skin !== currentSettings().skin && !isBuiltIn(settings.skin);
  useSettings.setState(settings);
  if (isNewSkin) void reloadOwnSkins();
}

function onPlatformEvent(event: PlatformEvent): void {
  if (event.type === 'command') runCommand(event.id);
  else if (event.type === 'menu') useNavigation.setState({ isMenuOpen: event.isOpen });
  else if (event.type === 'notice') showNotice(event.notice);
  else if (event.type === 'scores') useScores.setState(event.scores);
  else if (event.type === 'settings') followSettings(event.settings);
  else if (event.type === 'skins') void reloadOwnSkins();
  else if (event.type === 'dialog-closed') shieldBoards();
  else if (event.type === 'strip') void offerStrip(event.file, event.bytes);
  else if (event.type === 'game') {
    closeDialog();
    dismissNotices('openFailed');
    openLoadedGame(event.session);
  } else tellScreens(event);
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

/** `setOut` puts the first game on the table. */
export async function start(
  provided: PageBridge,
  parts: PlatformParts = {},
  setOut = startMinroob,
): Promise<void> {
  connectBridge(provided);
  // With the font at hand the page is laid out once, and not first in a fallback.
  const font = document.fonts.load('1em "Nunito Variable"').catch(() => {});
  const [{ session, isFromFile, settings, scores, ...platform }] = await Promise.all([
    bridge.request('boot', null),
    font,
  ]);
  usePlatform.setState({ ...platform, ...parts });
  useSettings.setState(settings);
  useScores.setState(scores);
  followAppearance();
  await followLanguage();
  if (!isBuiltIn(settings.skin)) await reloadOwnSkins();
  offerCommands(APP_COMMANDS);
  setOut(session, isFromFile);
  const root = createRoot(document.getElementById('root') as HTMLElement);
  flushSync(() =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
  guardPresses();
  watchHeldKeys();
  reportMenuState();
  bridge.listen(onPlatformEvent);
  await firstFrame();
  usePlatform.setState({ isDrawn: true });
  await bridge.request('ready', null);
  followKeyboardLayout();
  warmUp(currentT());
}
