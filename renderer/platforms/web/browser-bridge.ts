import { dequal } from 'dequal/lite';
import { MAX_STRIP_MEGABYTES } from '#shared/autotile/strip.ts';
import type { Boot, Payload, PlatformEvent, RequestHandlers, RequestName } from '#shared/contracts/bridge.ts';
import { CHANGING_NAMES } from '#shared/contracts/bridge.ts';
import { gameFileStem, positionFileStem, safeFileStem } from '#shared/contracts/file-names.ts';
import { openStores } from '#shared/contracts/stores.ts';
import { type RecentGame, type Session, sessionOf } from '#shared/data/session.ts';
import { translatorFor } from '#shared/messages/languages.ts';
import type { Notice } from '#shared/messages/notice.ts';
import type { Translator } from '#shared/messages/translator.ts';
import { MAX_FILE_MEGABYTES } from '#shared/minroob/files/limits.ts';
import { formatSave } from '#shared/minroob/files/save.ts';
import { fail } from '#shared/result.ts';
import type { BlocksGames } from '#shared/store/blocks.ts';
import { BLOCKS_DOCUMENT } from '#shared/store/blocks.ts';
import type { OpenDocument } from '#shared/store/document.ts';
import { Documents } from '#shared/store/documents.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from '#shared/store/games.ts';
import { COPIED_NAMES } from '#shared/store/kinds.ts';
import { once } from '#shared/values.ts';
import { newId } from '../../controls/ids.ts';
import type { PageBridge } from '../../services/platform.ts';
import { download, downloadSave, pickFile, readFile } from './browser-files.ts';
import { skinHandlers } from './browser-skins.ts';
import { askToPersist, KEY_PREFIX, LOCAL_STORAGE } from './browser-storage.ts';
import { nameAtSlot, slotsStoring, takeSlot, visitEmptySlots } from './tab-slots.ts';

/** From package.json, filled in by the build. */
declare const MANIFEST: { readonly version: string; readonly homepage: string | null };

const KEPT_PER_TAB = [GAME_DOCUMENT.name, BLOCKS_DOCUMENT.name];

/** Whether a request stores a result or a skin, which a player would miss more than one game. */
function isWorthBackingUp(name: RequestName, payload: unknown): boolean {
  return (
    name === 'keepSkin' ||
    (name === 'editDocument' && ['scores', 'progress'].includes((payload as Payload<typeof name>).name))
  );
}

function isWorthKeeping(name: RequestName, payload: unknown): boolean {
  if (name === 'keepGame') return (payload as Session).save.moves.length > 0;
  return (
    name === 'keepSkin' || (name === 'editDocument' && (payload as Payload<typeof name>).name !== 'settings')
  );
}

export async function createBrowserBridge(): Promise<PageBridge> {
  const early: PlatformEvent[] = [];
  let send = (event: PlatformEvent): void => void early.push(event);
  const notify = (notice: Notice): void => send({ type: 'notice', notice });
  const openDocument = new Documents(LOCAL_STORAGE, notify, Date.now).open;
  const openAt =
    (slot: number): OpenDocument =>
    (kind) =>
      openDocument(KEPT_PER_TAB.includes(kind.name) ? { ...kind, name: nameAtSlot(kind.name, slot) } : kind);
  const ownSlot = await takeSlot();
  const stores = openStores(openAt(ownSlot), Date.now, notify);
  const translator = (): Promise<Translator> => translatorFor(stores.settings.value, navigator.languages);
  const onPicked = (): void => send({ type: 'dialog-closed' });
  const askOnceToPersist = once(askToPersist);
  const skins = skinHandlers(notify, () => send({ type: 'changed', name: 'skins' }));
  const warnOnce = once(async () => {
    if ((await askOnceToPersist()) || stores.settings.value.hasHeardOfErasure) return;
    stores.settings.change({ hasHeardOfErasure: true });
    notify({ code: 'mayBeErased' });
  });

  let offeredBackup: File | null = null;

  async function restore(file: File | null): Promise<void> {
    if (!file) return;
    notify(await (await import('./browser-backup.ts')).restore(file, stores.open, skins));
    for (const name of CHANGING_NAMES) send({ type: 'changed', name });
    void askOnceToPersist();
  }

  /** The game of a tab that was closed would otherwise be out of reach. */
  function archiveGameAt(slot: number): void {
    const stored = openAt(slot)(GAME_DOCUMENT);
    const { game } = stored.value;
    if (!game) return;
    stores.library.archive(game, game.playedAt);
    if (openAt(slot)(RECENT_GAMES_DOCUMENT).value.games.some(({ id }) => id === game.id))
      stored.change({ game: null });
  }

  /** A tab with no game of Blocks takes over one from a tab that was closed. */
  function adoptBlocksAt(slot: number): void {
    const stored = openAt(slot)(BLOCKS_DOCUMENT);
    const [{ game, waiting }, own] = [stored.value, stores.handlers.storedBlocks(null)];
    if ((!game && waiting.length === 0) || own.game) return;
    stores.open(BLOCKS_DOCUMENT).change({ game, waiting: [...own.waiting, ...waiting] });
    // Read afresh, since full storage may have refused the copy.
    if (dequal(openAt(ownSlot)(BLOCKS_DOCUMENT).value, stores.handlers.storedBlocks(null)))
      stored.change({ game: null, waiting: [] });
  }

  async function openGame(file: File | null): Promise<void> {
    if (!file) return;
    const { readGame } = await import('#shared/minroob/files/read-game.ts');
    const bytes = await readFile(file, MAX_FILE_MEGABYTES);
    const { readFigure } = await import('#shared/puzzles/figures/figure-file.ts');
    const figure = bytes.ok ? readFigure(bytes.value) : null;
    if (figure?.ok) return send({ type: 'figure', file: file.name, content: figure.value });
    const read = figure ?? (bytes.ok ? await readGame(bytes.value) : bytes);
    if (!read.ok && (await (await import('./browser-backup.ts')).isBackupFile(file))) {
      offeredBackup = file;
      return notify({ code: 'backupOffered', values: { file: file.name } });
    }
    if (!read.ok) return notify({ code: 'openFailed', values: { file: file.name }, problem: read.problem });
    const session = sessionOf(newId(), read.value.save);
    stores.library.keepLoaded(session, Date.now());
    send({ type: 'game', session, kind: read.value.kind });
  }

  async function offerStrip(file: File | null): Promise<void> {
    if (!file) return;
    const bytes = await readFile(file, MAX_STRIP_MEGABYTES);
    if (bytes.ok) send({ type: 'strip', file: file.name, bytes: bytes.value });
    else notify({ code: 'importFailed', values: { file: file.name }, problem: bytes.problem });
  }

  async function saveGame({ save }: Session): Promise<void> {
    downloadSave(gameFileStem(save, await translator()), formatSave(save));
  }

  const handlers: RequestHandlers = {
    ...stores.handlers,
    ...skins,
    async backUp(): Promise<void> {
      const { backUp } = await import('./browser-backup.ts');
      // Where storage is blocked, this tab's games are all that there is.
      const slots = await Promise.resolve()
        .then(() => KEPT_PER_TAB.flatMap(slotsStoring))
        .catch(() => []);
      const others = [...new Set(slots)].filter((slot) => slot !== ownSlot);
      await backUp([stores.open, ...others.map(openAt)], skins, notify);
    },
    restore: async () => restore(await pickFile(onPicked)),
    restoreOffered: () => restore(offeredBackup),
    boot: (): Boot => ({
      ...stores.boot(),
      platform: 'web',
      version: MANIFEST.version,
      hasSource: MANIFEST.homepage !== null,
      systemLanguages: navigator.languages,
    }),
    ready: () => {},
    startInviteServer: () => fail('siteCannotInvite'),
    stopInviteServer: () => {},
    tellGuest: () => {},
    openWaitingGame: () => {},
    async showTurn(isOurs): Promise<void> {
      document.title = (await translator())(isOurs ? 'friend.turnTitle' : 'app.name');
    },
    showMenuState: () => {},
    async recentGames(): Promise<readonly RecentGame[]> {
      await visitEmptySlots(GAME_DOCUMENT.name, archiveGameAt).catch(() => {});
      return stores.library.recentGames();
    },
    async storedBlocks(): Promise<BlocksGames> {
      await visitEmptySlots(BLOCKS_DOCUMENT.name, adoptBlocksAt).catch(() => {});
      return stores.handlers.storedBlocks(null);
    },
    // No filter: phones grey out every file whose extension they do not know.
    openGame: async () => openGame(await pickFile(onPicked)),
    saveGame,
    saveGameAs: saveGame,
    exportPosition: async ({ save }) =>
      download(
        `${positionFileStem(gameFileStem(save, await translator()), await translator())}.json`,
        (await import('#shared/minroob/files/position-file.ts')).formatPositionOf(save),
      ),
    // Only a secure context has a clipboard.
    copyText: async (text) =>
      (await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      )) ?? false,
    openSource: () => void (MANIFEST.homepage && open(MANIFEST.homepage, '_blank', 'noopener')),
    chooseStrip: async () => offerStrip(await pickFile(onPicked, 'image/png')),
    savePicture: ({ name, png }) => download(`${safeFileStem(name, 'Minroob')}.png`, png),
    // A browser renames what it downloads, and may refuse all files but the first.
    async exportTileset(tileset): Promise<void> {
      const { strToU8, zipSync } = await import('fflate');
      const { tiledFiles } = await import('#shared/autotile/tiled.ts');
      const stem = safeFileStem(tileset.name, 'Minroob');
      const files = tiledFiles(tileset, stem).map(({ name, content }) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]);
      download(`${stem}.zip`, zipSync(Object.fromEntries(files)));
    },
  };

  addEventListener('storage', ({ key }) => {
    for (const name of COPIED_NAMES) if (key?.startsWith(KEY_PREFIX + name)) send({ type: 'changed', name });
  });
  // A sleeping tab hears of no change.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) for (const name of COPIED_NAMES) send({ type: 'changed', name });
  });

  return {
    request: async (name, payload) => {
      if (isWorthKeeping(name, payload)) void askOnceToPersist();
      if (isWorthBackingUp(name, payload)) void warnOnce();
      return handlers[name](payload);
    },
    listen(listener): void {
      send = listener;
      early.forEach(listener);
    },
    drop: (file, kind) => ({ game: openGame, strip: offerStrip, backup: restore })[kind](file),
  };
}
