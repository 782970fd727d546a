import { randomUUID } from 'node:crypto';
import { basename, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import { gameFileStem, positionFileStem } from '#shared/contracts/file-names.ts';
import { type Session, sessionOf } from '#shared/data/session.ts';
import { MAX_FILE_MEGABYTES } from '#shared/minroob/files/limits.ts';
import { formatPositionOf } from '#shared/minroob/files/position-file.ts';
import { readGame } from '#shared/minroob/files/read-game.ts';
import { formatSave, SAVE_EXTENSION } from '#shared/minroob/files/save.ts';
import { fingerprintOf } from '#shared/store/library.ts';
import type { Desk } from './desk.ts';
import { readSource, sourceName, writeAndTell } from './file-sources.ts';
import { digestOf, stateOfFile } from './linked-file.ts';
import type { FileSource } from './page-link.ts';

const MAX_RECENT_FILES = 10;

function rememberFile({ desktop }: Desk, path: string): void {
  const others = desktop.value.recentFiles.filter((other) => other !== path);
  desktop.change({ recentFiles: [path, ...others].slice(0, MAX_RECENT_FILES) });
  app.addRecentDocument(path);
}

/** The file is checked whole before it replaces the game in progress. */
export async function openGame(desk: Desk, source: FileSource): Promise<void> {
  const bytes = await readSource(source, MAX_FILE_MEGABYTES);
  const read = bytes.ok ? await readGame(bytes.value) : bytes;
  if (!read.ok) {
    desk.link.notify({ code: 'openFailed', values: { file: sourceName(source) }, problem: read.problem });
    return;
  }
  const { kind, save } = read.value;
  const file =
    'path' in source && bytes.ok
      ? { path: source.path, kind, fingerprint: fingerprintOf(save), digest: digestOf(bytes.value) }
      : undefined;
  const current = desk.library.current;
  // Loading what is already on the board replaces nothing, so no copy of it goes to Recent Games.
  const isOnBoard = current && isDeepStrictEqual({ ...current.save, currentLayer: save.currentLayer }, save);
  const session = sessionOf(isOnBoard ? current.id : randomUUID(), save);
  desk.library.keepLoaded(session, Date.now(), file);
  desk.link.send({ type: 'game', session });
  if (file) rememberFile(desk, file.path);
  desk.refresh();
}

export async function chooseAndOpenGame(desk: Desk): Promise<void> {
  const { t } = desk;
  const path = await desk.dialogs.chooseFile(t('command.open'), [
    { name: t('files.games'), extensions: [SAVE_EXTENSION, 'json'] },
    { name: t('files.all'), extensions: ['*'] },
  ]);
  if (path) await openGame(desk, { path });
}

function suggestedStem(desk: Desk, { save }: Session): string {
  const file = desk.library.current?.file;
  return file ? parse(file.path).name : gameFileStem(save, desk.t);
}

async function writeGame(desk: Desk, { id, save }: Session, path: string): Promise<void> {
  const text = formatSave(save);
  if (!(await writeAndTell(desk, path, text, 'saved'))) return;
  desk.library.link(id, { path, kind: 'save', fingerprint: fingerprintOf(save), digest: digestOf(text) });
  rememberFile(desk, path);
  desk.refresh();
}

export async function saveGameAs(desk: Desk, session: Session): Promise<void> {
  const filter = { name: desk.t('files.saves'), extensions: [SAVE_EXTENSION] };
  const path = await desk.dialogs.chooseTarget(
    desk.t('command.save-as'),
    suggestedStem(desk, session),
    filter,
  );
  if (path) await writeGame(desk, session, path);
}

async function saveToOwnFile(desk: Desk, session: Session): Promise<void> {
  const { t, library, dialogs } = desk;
  const file = library.current?.id === session.id ? library.current.file : null;
  if (file?.kind !== 'save') return saveGameAs(desk, session);
  if ((await stateOfFile(file)) !== 'other') return writeGame(desk, session, file.path);

  const message = t('files.changed', { file: basename(file.path) });
  const buttons = [t('app.cancel'), `${t('command.save-as')}…`, t('files.replace')];
  const answer = await dialogs.chooseAnswer(t('command.save'), message, t('files.changedDetail'), buttons);
  if (answer === 1) await saveGameAs(desk, session);
  if (answer === 2) await writeGame(desk, session, file.path);
}

let lastSave = Promise.resolve();

/** Never replaces what the game has not seen. One at a time, or a save would take the one before for a stranger's. */
export function saveGame(desk: Desk, session: Session): Promise<void> {
  const save = (): Promise<void> => saveToOwnFile(desk, session);
  lastSave = lastSave.then(save, save);
  return lastSave;
}

export async function exportPosition(desk: Desk, session: Session): Promise<void> {
  const { t } = desk;
  const stem = positionFileStem(suggestedStem(desk, session), t);
  const filter = { name: t('files.positions'), extensions: ['json'] };
  const path = await desk.dialogs.chooseTarget(t('command.export-position'), stem, filter);
  if (path) await writeAndTell(desk, path, formatPositionOf(session.save), 'exported');
}
