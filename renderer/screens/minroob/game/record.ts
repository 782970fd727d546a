import type { GameResult } from '#shared/data/scores.ts';
import { counting, uncounting } from '#shared/data/scores.ts';
import type { RecentGame } from '#shared/data/session.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { wasHelped } from '#shared/minroob/match/match.ts';
import type { MatchStore } from '#shared/minroob/match/match-store.ts';
import { computerOf } from '#shared/minroob/match/seats.ts';
import { DRAW } from '#shared/minroob/position/types.ts';
import { outcomeOfLine } from '#shared/minroob/rules/line.ts';
import { hashText } from '#shared/random.ts';
import type { PageBridge } from '../../../services/platform.ts';
import type { ScoresStore } from '../../../services/scores.ts';

/** The same for every copy of a game against one level, however far each was played. */
function keyOf({ start, computer }: Save): number {
  return hashText(JSON.stringify([start.n, start.mines.toSorted((a, b) => a - b), computer?.level]));
}

function resultOf(match: Match, save: Save): GameResult | null {
  const [computer, outcome] = [computerOf(match.seats), outcomeOfLine(match.line)];
  if (!computer || outcome === null || match.firstOutcome !== null) return null;
  const result = outcome === DRAW ? 'drawn' : outcome === computer.seat ? 'lost' : 'won';
  return { key: keyOf(save), level: computer.level, result, wasHelped: wasHelped(match) };
}

/** Counts the game's first ending in the record against the computer, unless that ending is taken back. */
export function recordResults(scores: ScoresStore, store: MatchStore, save: Save): void {
  store.events.on((event) => {
    const { match, scene } = store.state;
    if (event.type === 'reopened') {
      const counted = match.isRecorded && resultOf(event.left, save);
      const change = counted && uncounting(scores.state, counted);
      if (!change) return;
      scores.change(change);
      store.note({ isRecorded: false });
    } else if (
      event.type !== 'branched' &&
      scene.outcome !== null &&
      computerOf(match.seats) &&
      !match.isRecorded
    ) {
      const game = resultOf(match, save);
      const change = game && counting(scores.state, game);
      if (change) scores.change(change);
      store.note({ isRecorded: true });
    }
  });
}

/** A cube that has just been dealt by chance is a new game, even if its layout has come up before. */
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
