import '../styles/base.css';
import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { HostEvent } from '#shared/bridge.ts';
import { connectHost, type Host, type HostParts } from '../hosts/host.ts';
import { keepGameStored } from '../minroob/autosave.ts';
import { resumeSession, startNewMatch, useMinroob } from '../minroob/minroob-store.ts';
import { importStrip, isBuiltIn, loadOwnSkins } from '../skins/skin-store.ts';
import { App } from './App.tsx';
import { followAppearance } from './appearance.ts';
import { reportMenuState, runCommand } from './commands.ts';
import { followLanguage } from './language.ts';
import { dismissNotices, showNotice } from './notice-store.ts';
import { closeDialog, showScreen, useShell } from './shell-store.ts';

function onHostEvent(event: HostEvent): void {
  if (event.type === 'command') runCommand(event.id);
  else if (event.type === 'menu') useShell.setState({ isMenuOpen: event.isOpen });
  else if (event.type === 'notice') showNotice(event.notice);
  else if (event.type === 'scores') useShell.setState({ scores: event.scores });
  else if (event.type === 'strip') void importStrip(event.file, event.bytes);
  else {
    closeDialog();
    showScreen('minroob');
    dismissNotices('openFailed');
    resumeSession(event.session);
  }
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

export async function start(host: Host, hostParts: HostParts = {}): Promise<void> {
  connectHost(host);
  // With the font at hand the page is laid out once, and not first in a fallback.
  const font = document.fonts.load('1em "Nunito Variable"').catch(() => {});
  const [{ session, ...shell }] = await Promise.all([host.request('boot', null), font]);
  const { settings } = shell;
  useShell.setState({ ...shell, hostParts });
  followAppearance();
  await followLanguage();
  if (!isBuiltIn(settings.skin)) await loadOwnSkins();
  if (session) resumeSession(session);
  else startNewMatch(settings.setup);
  const root = createRoot(document.getElementById('root') as HTMLElement);
  flushSync(() =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
  // A game that is started, loaded or resumed from another screen is meant to be seen.
  useMinroob.subscribe((now, before) => now.id !== before.id && showScreen('minroob'));
  keepGameStored(session === null);
  reportMenuState();
  host.listen(onHostEvent);
  await firstFrame();
  useShell.setState({ isDrawn: true });
  await host.request('ready', null);
  // The first number to need a format loads its tables, which should not hold up a move.
  useShell.getState().t.percent(0);
}
