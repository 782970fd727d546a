// All that a player has stored, as one file. Each document in it has the form and the version that it is stored in.

import { localDay } from '../days.ts';
import { decodeText } from '../decode-text.ts';
import { checkFileSize } from '../file-size.ts';
import type { Result } from '../result.ts';
import { fail, succeed } from '../result.ts';
import { isIntegerIn, isRecord } from '../values.ts';
import { BLOCKS_DOCUMENT, blocksGamesOf } from './blocks.ts';
import type { DocumentKind, OpenDocument } from './document.ts';
import { isIdle } from './game-library.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from './games.ts';
import { PRACTICE_DOCUMENT } from './practice.ts';
import { PROGRESS_DOCUMENT, PUZZLE_DOCUMENT } from './puzzles.ts';
import { checkDocument } from './read-document.ts';
import { SCORES_DOCUMENT } from './scores.ts';
import { SETTINGS_DOCUMENT } from './settings.ts';
import { SKETCH_DOCUMENT } from './sketch.ts';
import { SKINS_DOCUMENT } from './skins.ts';

const BACKUP_FORMAT = 'minroob-backup';
const BACKUP_VERSION = 1;
export const MAX_BACKUP_MEGABYTES = 100;

export const BACKUP_KINDS = {
  settings: SETTINGS_DOCUMENT,
  scores: SCORES_DOCUMENT,
  progress: PROGRESS_DOCUMENT,
  puzzle: PUZZLE_DOCUMENT,
  practice: PRACTICE_DOCUMENT,
  games: RECENT_GAMES_DOCUMENT,
  blocks: BLOCKS_DOCUMENT,
  sketch: SKETCH_DOCUMENT,
  skins: SKINS_DOCUMENT,
};

export type Backup = { readonly [Name in keyof typeof BACKUP_KINDS]: (typeof BACKUP_KINDS)[Name]['fresh'] };

export function backupFileName(now: Date): string {
  return `minroob-backup-${localDay(now)}.json`;
}

/** A game leaves its file and its invitation behind: both belong to this device. Each of `otherTabs` has games of its own. */
export function backupOf(open: OpenDocument, otherTabs: readonly OpenDocument[] = []): Backup {
  const current = [open, ...otherTabs].flatMap((openIn) => openIn(GAME_DOCUMENT).value.game ?? []);
  const recent = open(RECENT_GAMES_DOCUMENT).value.games.filter(
    ({ id }) => !current.some((game) => game.id === id),
  );
  const games = [...current, ...recent].filter((each) => !isIdle(each));
  const blocks = open(BLOCKS_DOCUMENT).value;
  const waiting = [
    ...blocks.waiting,
    ...otherTabs.flatMap((openIn) => blocksGamesOf(openIn(BLOCKS_DOCUMENT).value)),
  ];
  const documents = Object.entries(BACKUP_KINDS).map(([name, kind]) => [
    name,
    open(kind as DocumentKind<object>).value,
  ]);
  return {
    ...(Object.fromEntries(documents) as Backup),
    games: { games: games.map(({ visit: _visit, ...game }) => ({ ...game, file: null })) },
    blocks: { ...blocks, waiting },
  };
}

/** Refuses to make a file that could not be restored. */
export function formatBackup(backup: Backup): Result<string> {
  const documents = Object.entries(BACKUP_KINDS).map(([name, { version }]) => [
    name,
    { version, ...backup[name as keyof Backup] },
  ]);
  const text = `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...Object.fromEntries(documents) })}\n`;
  return checkFileSize(text.length, MAX_BACKUP_MEGABYTES) ?? succeed(text);
}

function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return fail('emptyFile');
  try {
    return succeed(JSON.parse(text));
  } catch {
    return fail(text.slice(0, 200).includes(BACKUP_FORMAT) ? 'backupCut' : 'notABackup');
  }
}

/** Checks the file whole, so that a wrong one changes nothing. */
export function parseBackup(bytes: Uint8Array): Result<Backup> {
  const text = decodeText(bytes);
  const json = text.ok ? parseJson(text.value) : fail('notABackup');
  if (!json.ok) return json;
  const file = json.value;
  if (!isRecord(file) || file.format !== BACKUP_FORMAT || !isIntegerIn(file.version, 1, Infinity))
    return fail('notABackup');
  if (file.version > BACKUP_VERSION) return fail('newerVersion', { version: file.version });
  const backup: Record<string, object> = {};
  for (const [name, kind] of Object.entries(BACKUP_KINDS)) {
    // A backup from before there was practice has none.
    const stored = name === 'practice' && !(name in file) ? { version: kind.version } : file[name];
    const parsed = isRecord(stored) ? checkDocument(kind as DocumentKind<object>, stored) : null;
    if (parsed?.state !== 'whole')
      return parsed?.state === 'newer' ? fail('backupNewer') : fail('badField', { field: name });
    backup[name] = parsed.value;
  }
  return succeed(backup as Backup);
}

/** Even one that cannot be restored, so that Restore can say why. */
export function isBackup(bytes: Uint8Array): boolean {
  const backup = parseBackup(bytes);
  return backup.ok || !['notABackup', 'emptyFile'].includes(backup.problem.code);
}
