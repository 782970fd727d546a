// Adds a backup to what is stored. It takes nothing away, and a second time it finds nothing to add.

import { dequal } from 'dequal/lite';
import type { OwnSkin } from '../autotile/strip.ts';
import { joinedScores } from '../data/join-scores.ts';
import type { Scores } from '../data/scores.ts';
import type { Settings } from '../data/settings.ts';
import { DEFAULT_SETTINGS } from '../data/settings.ts';
import type { Notice } from '../messages/notice.ts';
import type { Attempts } from '../puzzles/attempt.ts';
import { isBegun, joinedAttempts } from '../puzzles/attempt.ts';
import type { Progress } from '../puzzles/solves.ts';
import { betterSolve } from '../puzzles/solves.ts';
import type { Backup } from './backup.ts';
import type { BlocksGames } from './blocks.ts';
import { BLOCKS_DOCUMENT } from './blocks.ts';
import type { OpenDocument, StoredDocument } from './document.ts';
import { fingerprintOf } from './game-library.ts';
import type { RecentGames, StoredGame } from './games.ts';
import { GAME_DOCUMENT, RECENT_GAMES_DOCUMENT } from './games.ts';
import { PROGRESS_DOCUMENT, PUZZLE_DOCUMENT } from './puzzles.ts';
import { SCORES_DOCUMENT } from './scores.ts';
import { SETTINGS_DOCUMENT } from './settings.ts';
import type { StoredSketch } from './sketch.ts';
import { SKETCH_DOCUMENT } from './sketch.ts';

/** How many of each were added or bettered. */
type Added = Readonly<
  Record<'games' | 'solves' | 'attempts' | 'skins' | 'records' | 'settings' | 'blocks' | 'sketch', number>
>;

/** These are about one device. */
const LOCAL_SETTINGS = ['zoom', 'hasHeardOfErasure'];

/** A setting that has been changed here stays. */
function restoreSettings(document: StoredDocument<Settings>, settings: Settings): number {
  const keys = (Object.keys(settings) as (keyof Settings)[]).filter(
    (key) =>
      !LOCAL_SETTINGS.includes(key) &&
      dequal(document.value[key], DEFAULT_SETTINGS[key]) &&
      !dequal(settings[key], DEFAULT_SETTINGS[key]),
  );
  if (keys.length > 0) document.change(Object.fromEntries(keys.map((key) => [key, settings[key]])));
  return keys.length;
}

function restoreScores(document: StoredDocument<Scores>, scores: Scores): number {
  const joined = joinedScores(document.value, scores);
  if (dequal(joined, document.value)) return 0;
  document.change(joined);
  return 1;
}

function restoreSolves(document: StoredDocument<Progress>, backup: Progress): number {
  const { solves } = document.value;
  const better = Object.entries(backup.solves).filter(
    ([id, solve]) => !solves[id] || betterSolve(solves[id], solve) !== solves[id],
  );
  if (better.length > 0) document.change({ solves: { ...solves, ...Object.fromEntries(better) } });
  return better.length;
}

/** A puzzle that was begun on both devices gets the calls and marks of both, unless it has been started over. */
function restoreAttempts(document: StoredDocument<Attempts>, backup: Attempts, { solves }: Progress): number {
  const attempts = new Map(document.value.attempts.map((attempt) => [attempt.id, attempt]));
  let count = 0;
  for (const theirs of backup.attempts.filter(
    (each) => isBegun(each) && (each.isRepeat || !solves[each.id]),
  )) {
    const own = attempts.get(theirs.id);
    const isJoined = own && isBegun(own);
    if (isJoined && own.isRepeat !== theirs.isRepeat) continue;
    const joined = isJoined ? joinedAttempts(own, theirs) : { ...theirs, isOnTable: own?.isOnTable ?? false };
    count += Number(!dequal(joined, own));
    attempts.set(theirs.id, joined);
  }
  if (count > 0) document.change({ attempts: [...attempts.values()] });
  return count;
}

/** Whether `game` has all that `other` has: the same cube, played at least as far. */
function includesGame({ save }: StoredGame, { save: other }: StoredGame): boolean {
  const moves = [...save.moves, ...save.undone];
  const otherMoves = [...other.moves, ...other.undone];
  const isFurther = moves.length > otherMoves.length && !other.ending;
  return (
    dequal(save.start, other.start) &&
    otherMoves.every((cell, ply) => moves[ply] === cell) &&
    (isFurther || fingerprintOf(save) === fingerprintOf(other))
  );
}

function restoreGames(open: OpenDocument, backup: RecentGames): number {
  const [{ game: current }, document] = [open(GAME_DOCUMENT).value, open(RECENT_GAMES_DOCUMENT)];
  const known = [...(current ? [current] : []), ...document.value.games];
  const added = backup.games
    .filter((game) => !known.some((own) => includesGame(own, game)))
    .map(({ visit: _visit, ...game }) => {
      const isTaken = known.some(({ id }) => id === game.id);
      return { ...game, file: null, id: isTaken ? `restored-${fingerprintOf(game.save)}` : game.id };
    });
  if (added.length > 0)
    document.change({ games: [...document.value.games, ...added].sort((a, b) => b.playedAt - a.playedAt) });
  return added.length;
}

/** With a game in progress here, it takes the place that Undo reaches, if that is free. */
function restoreBlocks(document: StoredDocument<BlocksGames>, { game }: BlocksGames): number {
  const places = ['game', 'replaced'] as const;
  const place = places.find((key) => document.value[key] === null);
  if (!place || !game?.score || places.some((key) => document.value[key]?.seed === game.seed)) return 0;
  document.change({ [place]: game });
  return 1;
}

function restoreSketch(document: StoredDocument<StoredSketch>, { map }: StoredSketch): number {
  if (!map || document.value.map) return 0;
  document.change({ map });
  return 1;
}

/** The skins to keep. A browser stores them apart, so the caller does that. */
export function missingSkins(own: readonly OwnSkin[], { skins: { skins } }: Backup): OwnSkin[] {
  return skins.filter(({ id }) => !own.some((skin) => skin.id === id));
}

/** Restores all but the skins, and says what was added. */
export function restoreBackup(open: OpenDocument, backup: Backup, skins: number): Notice {
  const progress = open(PROGRESS_DOCUMENT);
  const added: Added = {
    games: restoreGames(open, backup.games),
    solves: restoreSolves(progress, backup.progress),
    attempts: restoreAttempts(open(PUZZLE_DOCUMENT), backup.puzzle, progress.value),
    skins,
    records: restoreScores(open(SCORES_DOCUMENT), backup.scores),
    settings: restoreSettings(open(SETTINGS_DOCUMENT), backup.settings),
    blocks: restoreBlocks(open(BLOCKS_DOCUMENT), backup.blocks),
    sketch: restoreSketch(open(SKETCH_DOCUMENT), backup.sketch),
  };
  const items = (Object.keys(added) as (keyof Added)[]).flatMap((kind) =>
    added[kind] > 0 ? [{ kind, count: added[kind] }] : [],
  );
  return items.length > 0 ? { code: 'restored', items } : { code: 'nothingRestored' };
}
