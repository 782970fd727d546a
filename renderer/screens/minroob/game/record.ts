import type { GameResult } from '#shared/data/scores.ts';
import { counting } from '#shared/data/scores.ts';
import type { RecentGame } from '#shared/data/session.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import { wasHelped } from '#shared/minroob/match/match.ts';
import type { MatchStore } from '#shared/minroob/match/match-store.ts';
import { computerOf } from '#shared/minroob/match/seats.ts';
import { DRAW } from '#shared/minroob/position/types.ts';
import { hashText } from '#shared/random.ts';
import type { PageBridge } from '../../../services/platform.ts';
import type { ScoresStore } from '../../../services/scores.ts';

/** The same for every copy of a game against one level, however far each was played. */
function keyOf({ start, computer }: Save): number {
  return hashText(JSON.stringify([start.n, start.mines.toSorted((a, b) => a - b), computer?.level]));
}

/** Counts the game's first ending in the record against the computer. */
export function recordResults(scores: ScoresStore, store: MatchStore, save: Save): void {
  store.events.on(({ type }) => {
    const { match, scene } = store.state;
    const computer = computerOf(match.seats);
    if (type === 'branched' || !computer || scene.outcome === null || match.isRecorded) return;
    const decided = scene.outcome === computer.seat ? 'lost' : 'won';
    const result = scene.outcome === DRAW ? 'drawn' : decided;
    const game: GameResult = { key: keyOf(save), level: computer.level, result, wasHelped: wasHelped(match) };
    const change = match.firstOutcome === null && counting(scores.state, game);
    if (change) scores.change(change);
    store.note({ isRecorded: true });
  });
}

/** A cube that has just been dealt is a new game, even if its layout has come up before. */
export function countAfresh(scores: ScoresStore, save: Save): void {
  const [{ countedGames }, key] = [scores.state, keyOf(save)];
  if (countedGames.includes(key))
    scores.change({ countedGames: countedGames.filter((other) => other !== key) });
}

/** Going back to an earlier save, or to the same seed, is as good as an undo. */
export async function noteOtherCopies(bridge: PageBridge, store: MatchStore, save: Save): Promise<void> {
  if (!save.computer || store.state.isFinished) return;
  const own = [...save.moves, ...save.undone];
  const hasShownMore = ({ save: other }: RecentGame): boolean =>
    keyOf({ ...other, computer: save.computer }) === keyOf(save) &&
    [...other.moves, ...other.undone].some((cell) => !own.includes(cell));
  if ((await bridge.request('recentGames', null)).some(hasShownMore)) store.note({ hasUndone: true });
}
