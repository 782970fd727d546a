import { randomUUID } from 'node:crypto';
import { basename, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import { gameFileStem, positionFileStem } from '#shared/contracts/file-names.ts';
import { type Session, sessionOf } from '#shared/data/session.ts';
import { MAX_FILE_MEGABYTES } from '#shared/minroob/files/limits.ts';
import { formatPositionOf } from '#shared/minroob/files/position-file.ts';
import type { GameFile } from '#shared/minroob/files/read-game.ts';
import { readGame } from '#shared/minroob/files/read-game.ts';
import { formatSave, SAVE_EXTENSION } from '#shared/minroob/files/save.ts';
import { readFigure } from '#shared/puzzles/figures/figure-file.ts';
import { fingerprintOf } from '#shared/store/game-library.ts';
import type { FileLink } from '#shared/store/games.ts';
import type { AppWindow } from './app-window.ts';
import { offerBackup } from './backup-files.ts';
import { readSource, sourceName, writeAndTell } from './file-sources.ts';
import { digestOf, stateOfFile } from './linked-file.ts';
import type { FileSource } from './renderer-channel.ts';

const MAX_RECENT_FILES = 10;

function rememberFile({ desktop }: AppWindow, path: string): void {
  const others = desktop.value.recentFiles.filter((other) => other !== path);
  desktop.change({ recentFiles: [path, ...others].slice(0, MAX_RECENT_FILES) });
  app.addRecentDocument(path);
}

/** The file is checked whole before it replaces the game in progress. */
export async function openGame(appWindow: AppWindow, source: FileSource): Promise<void> {
  const bytes = await readSource(source, MAX_FILE_MEGABYTES);
  const figure = bytes.ok ? readFigure(bytes.value) : null;
  if (figure?.ok)
    return appWindow.link.send({ type: 'figure', file: sourceName(source), content: figure.value });
  const read = figure ?? (bytes.ok ? await readGame(bytes.value) : bytes);
  if (!read.ok) {
    if (await offerBackup(appWindow, source)) return;
    appWindow.link.notify({
      code: 'openFailed',
      values: { file: sourceName(source) },
      problem: read.problem,
    });
    return;
  }
  const { kind, save } = read.value;
  const file =
    'path' in source && bytes.ok
      ? { path: source.path, kind, fingerprint: fingerprintOf(save), digest: digestOf(bytes.value) }
      : undefined;
  const show = (): void => showLoaded(appWindow, read.value, file);
  if (!appWindow.library.current?.visit) return show();
  appWindow.openWaitingGame = show;
  appWindow.link.send({ type: 'game-waiting' });
}

function showLoaded(appWindow: AppWindow, { kind, save }: GameFile, file?: FileLink): void {
  const current = appWindow.library.current;
  appWindow.openWaitingGame = null;
  // Loading what is already on the board replaces nothing, so no copy of it goes to Recent Games.
  const isOnBoard =
    current &&
    !current.visit &&
    isDeepStrictEqual({ ...current.save, currentLayer: save.currentLayer }, save);
  const session = sessionOf(isOnBoard ? current.id : randomUUID(), save);
  appWindow.library.keepLoaded(session, Date.now(), file);
  appWindow.link.send({ type: 'game', session, kind });
  if (file) rememberFile(appWindow, file.path);
  appWindow.refresh();
}

export async function chooseAndOpenGame(appWindow: AppWindow): Promise<void> {
  const { t } = appWindow;
  const path = await appWindow.dialogs.chooseFile(t('command.open'), [
    { name: t('files.games'), extensions: [SAVE_EXTENSION, 'json', 'txt', 'vox'] },
    { name: t('files.all'), extensions: ['*'] },
  ]);
  if (path) await openGame(appWindow, { path });
}

function suggestedStem(appWindow: AppWindow, { save }: Session): string {
  const file = appWindow.library.current?.file;
  return file ? parse(file.path).name : gameFileStem(save, appWindow.t);
}

function writeGame(appWindow: AppWindow, { id, save }: Session, path: string): void {
  const text = formatSave(save);
  if (!writeAndTell(appWindow, path, text, 'saved')) return;
  appWindow.library.link(id, {
    path,
    kind: 'save',
    fingerprint: fingerprintOf(save),
    digest: digestOf(text),
  });
  rememberFile(appWindow, path);
  appWindow.refresh();
}

export async function saveGameAs(appWindow: AppWindow, session: Session): Promise<void> {
  const filter = { name: appWindow.t('files.saves'), extensions: [SAVE_EXTENSION] };
  const path = await appWindow.dialogs.chooseTarget(
    appWindow.t('command.save-as'),
    suggestedStem(appWindow, session),
    filter,
  );
  if (path) writeGame(appWindow, session, path);
}

/** Never replaces what the game has not seen. */
export async function saveGame(appWindow: AppWindow, session: Session): Promise<void> {
  const { t, library, dialogs } = appWindow;
  const file = library.current?.id === session.id ? library.current.file : null;
  if (file?.kind !== 'save') return saveGameAs(appWindow, session);
  if ((await stateOfFile(file)) !== 'other') return writeGame(appWindow, session, file.path);

  const message = t('files.changed', { file: basename(file.path) });
  const buttons = [t('app.cancel'), `${t('command.save-as')}…`, t('files.replace')];
  const answer = await dialogs.chooseAnswer(t('command.save'), message, t('files.changedDetail'), buttons);
  if (answer === 1) await saveGameAs(appWindow, session);
  if (answer === 2) writeGame(appWindow, session, file.path);
}

export async function exportPosition(appWindow: AppWindow, session: Session): Promise<void> {
  const { t } = appWindow;
  const stem = positionFileStem(suggestedStem(appWindow, session), t);
  const filter = { name: t('files.positions'), extensions: ['json'] };
  const path = await appWindow.dialogs.chooseTarget(t('command.export-position'), stem, filter);
  if (path) writeAndTell(appWindow, path, formatPositionOf(session.save), 'exported');
}
