import type { ReactNode } from 'react';
import { Observable } from '#shared/observable.ts';
import { Button } from '../../controls/Button.tsx';
import { useWholeState } from '../../controls/use-observed.ts';
import { useNavigation, useT } from '../../services/hooks.ts';
import { EARLIER_RELEASE_CACHE } from './earlier-release.ts';

/** `waiting` is a new version that is downloaded and waits for the player's word. */
export class Updates extends Observable<{ readonly waiting: ServiceWorker | null }> {
  constructor() {
    super({ waiting: null });
  }

  /** Stores the whole site for use offline, and watches for a newer one. */
  async workOffline(): Promise<void> {
    // Without one, as in some private windows, the game still plays while online.
    if (!navigator.serviceWorker) return;
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('./sw.js');
    workbox.addEventListener('waiting', ({ sw }) => this.set({ waiting: sw ?? null }));
    await workbox.register().catch(() => {});
  }
}

/** The new version deletes the old one's files, which other tabs may yet load. */
async function keepFilesForOtherTabs(): Promise<void> {
  const { scope } = await navigator.serviceWorker.ready;
  await caches.delete(EARLIER_RELEASE_CACHE);
  const kept = await caches.open(EARLIER_RELEASE_CACHE);
  for (const name of (await caches.keys()).filter((each) => each.endsWith(scope))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys())
      await kept.put(request, (await cache.match(request)) as Response);
  }
}

/** Only the tab that agreed reloads. */
async function update(waiting: ServiceWorker): Promise<void> {
  if (waiting.state !== 'installed') return location.reload();
  await keepFilesForOtherTabs().catch(() => {});
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

export function UpdateOffer({ updates }: { updates: Updates }): ReactNode {
  const t = useT();
  const { waiting } = useWholeState(updates);
  // It would lie over the well, or a dialog's buttons.
  const isBusy = useNavigation(({ screen, dialog }) => screen === 'blocks' || dialog !== null);
  if (!waiting || isBusy) return null;
  return (
    <div className="notice card offer" role="status">
      <p>{t('app.updateReady')}</p>
      <Button look="quiet" onClick={() => updates.set({ waiting: null })}>
        {t('app.later')}
      </Button>
      <Button look="primary" onClick={() => update(waiting)}>
        {t('app.update')}
      </Button>
    </div>
  );
}
