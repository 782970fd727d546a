import type { RecentGame, Session } from '../data/session.ts';
import type { Notice } from '../messages/notice.ts';
import type { Save } from '../minroob/files/save.ts';
import { isGuestWaiting } from '../minroob/match/invitation.ts';
import { sceneOf } from '../minroob/rules/game.ts';
import { hashText } from '../random.ts';
import type { StoredDocument } from './document.ts';
import type { CurrentGame, FileLink, RecentGames, StoredGame } from './games.ts';

export const MAX_RECENT_GAMES = 50;
/** The list grows to this before it lets an unfinished game go. */
export const MOST_UNFINISHED = 200;
/** So many finished games stay, even among unfinished ones that fill the list. */
const LATEST_KEPT = 10;

/** Naming them fixes their order, which otherwise depends on what made the save. */
const FINGERPRINTED_FIELDS =
  'n turn mines opened found mineKeepsTurn endWhenDecided mine safe notes cells bound count'.split(' ');

/** Changes with all that a player would miss, and not with the layer in view. */
export function fingerprintOf({ start, rules, names, moves, marks, ending }: Save): number {
  const parts = [start, rules, names, moves, marks, ...(ending ? [ending.winner] : [])];
  return hashText(JSON.stringify(parts, FINGERPRINTED_FIELDS));
}

function isUntouched({ moves, undone, marks, ending }: Save): boolean {
  return (
    !ending &&
    !marks.notes &&
    !marks.draft &&
    moves.length + undone.length + marks.mine.length + marks.safe.length === 0
  );
}

/** A cube that was dealt and left. */
export function isIdle({ save, file, wasLoaded }: StoredGame): boolean {
  return isUntouched(save) && !file && !wasLoaded;
}

export function hasUnsavedMoves({ save, file }: StoredGame): boolean {
  return file ? file.fingerprint !== fingerprintOf(save) : !isUntouched(save);
}

function isOver({ save }: StoredGame): boolean {
  return (
    Boolean(save.ending) || sceneOf({ ...save, moves: [...save.moves, ...save.undone] }).outcome !== null
  );
}

/** Which game a full list lets go, or -1. Only one goes, since Restore may have made the list longer. */
function placeToDrop(games: readonly StoredGame[]): number {
  if (games.length <= MAX_RECENT_GAMES) return -1;
  const untouched = games.findLastIndex(({ save }) => isUntouched(save));
  if (untouched >= 0) return untouched;
  const finished = games.findLastIndex((game, at) => at >= LATEST_KEPT && isOver(game));
  return finished >= 0 || games.length <= MOST_UNFINISHED ? finished : games.length - 1;
}

/** The game in progress and the games that it replaced. */
export class GameLibrary {
  readonly #current: () => StoredDocument<CurrentGame>;
  readonly #recent: () => StoredDocument<RecentGames>;
  readonly #notify: (notice: Notice) => void;
  #forgotten: { readonly game: StoredGame; readonly at: number }[] = [];

  /** They are functions so that neither is read before it is needed. */
  constructor(
    current: () => StoredDocument<CurrentGame>,
    recent: () => StoredDocument<RecentGames>,
    notify: (notice: Notice) => void,
  ) {
    this.#notify = notify;
    this.#current = current;
    this.#recent = recent;
  }

  get current(): StoredGame | null {
    return this.#current().value.game;
  }

  /** Real games before idle cubes, and without their files: the renderer is told no path. */
  recentGames(): RecentGame[] {
    const games = this.#recent().value.games.filter(({ id }) => id !== this.current?.id);
    return games
      .sort((a, b) => Number(isIdle(a)) - Number(isIdle(b)))
      .map(({ id, save, cursor, axis, visit, playedAt }) => ({
        id,
        save,
        cursor,
        axis,
        ...(visit && { visit }),
        playedAt,
      }));
  }

  /** The secrets of the friends' games that are put aside. */
  putAsideSecrets(): string[] {
    return this.recentGames().flatMap(({ visit }) => visit?.secret ?? []);
  }

  keepLoaded(session: Session, now: number, file?: FileLink): void {
    this.keep(session, now, { wasLoaded: true, ...(file && { file }) });
  }

  keep(session: Session, now: number, origin: Partial<StoredGame> = {}): void {
    const before = this.current;
    const isSameGame = before?.id === session.id;
    const known = isSameGame
      ? before
      : before && this.#recent().value.games.find(({ id }) => id === session.id);
    // The replaced game is stored first, and a resumed one leaves the list last: a crash between loses neither.
    if (before && !isSameGame) this.#archive(before, session.id);
    const isUnchanged = known && fingerprintOf(known.save) === fingerprintOf(session.save);
    const playedAt = isUnchanged ? known.playedAt : now;
    this.#current().change({ game: storedGame(session, { ...known, ...origin, playedAt }) });
    if (known && !isSameGame) {
      this.#recent().change({ games: this.#recent().value.games.filter(({ id }) => id !== session.id) });
    }
  }

  archive(session: Session, now: number): void {
    this.#archive(storedGame(session, { playedAt: now }), null);
  }

  forget(id: string): void {
    const { games } = this.#recent().value;
    const at = games.findIndex((game) => game.id === id);
    if (at < 0) return;
    this.#forgotten.push({ game: games[at], at });
    this.#recent().change({ games: games.toSpliced(at, 1) });
  }

  /** Puts back the game that was forgotten last. */
  unforget(): void {
    const last = this.#forgotten.pop();
    if (last) this.#recent().change({ games: this.#recent().value.games.toSpliced(last.at, 0, last.game) });
  }

  /** Notes that a game was written to `file`, even if play has gone on since. */
  link(id: string, file: FileLink): void {
    if (this.current?.id === id) this.#current().change({ game: { ...this.current, file } });
  }

  /** The game that is being resumed takes no place among the fifty. A friend's seat is kept for them. */
  #archive({ visit, ...ended }: StoredGame, resumedId: string | null): void {
    const game = isGuestWaiting(visit) ? { ...ended, visit } : ended;
    const { games } = this.#recent().value;
    const resumed = games.filter(({ id }) => id === resumedId);
    const all = [game, ...games.filter(({ id }) => id !== resumedId && id !== game.id)];
    const dropped = all[placeToDrop(all)];
    this.#recent().change({ games: [...all.filter((each) => each !== dropped), ...resumed] });
    if (dropped && !isUntouched(dropped.save) && !isOver(dropped)) this.#notify({ code: 'gameDropped' });
  }
}

function storedGame(
  { id, cursor, axis, visit, save }: Session,
  { save: _earlier, visit: _earlierVisit, ...notes }: Partial<StoredGame> & Pick<StoredGame, 'playedAt'>,
): StoredGame {
  return { file: null, ...notes, id, cursor, axis, ...(visit && { visit }), save };
}
