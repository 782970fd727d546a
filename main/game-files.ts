import { randomUUID } from 'node:crypto';
import { parse } from 'node:path';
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
  const file = 'path' in source ? { path: source.path, kind, fingerprint: fingerprintOf(save) } : undefined;
  const current = desk.library.current;
  // Loading what is already on the board replaces nothing, so no copy of it goes to Recent Games.
  const isOnBoard = current && isDeepStrictEqual({ ...current.save, currentLayer: save.currentLayer }, save);
  const session = sessionOf(isOnBoard ? current.id : randomUUID(), save);
  desk.library.keep(session, Date.now(), file);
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
  if (!(await writeAndTell(desk, path, formatSave(save), 'saved'))) return;
  desk.library.link(id, { path, kind: 'save', fingerprint: fingerprintOf(save) });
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

export function saveGame(desk: Desk, session: Session): Promise<void> {
  const current = desk.library.current;
  const file = current?.id === session.id ? current.file : null;
  return file?.kind === 'save' ? writeGame(desk, session, file.path) : saveGameAs(desk, session);
}

export async function exportPosition(desk: Desk, session: Session): Promise<void> {
  const { t } = desk;
  const stem = positionFileStem(suggestedStem(desk, session), t);
  const filter = { name: t('files.positions'), extensions: ['json'] };
  const path = await desk.dialogs.chooseTarget(t('command.export-position'), stem, filter);
  if (path) await writeAndTell(desk, path, formatPositionOf(session.save), 'exported');
}
