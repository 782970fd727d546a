import { type GameResult, movesKeyOf } from '../data/scores.ts';
import type { Save } from '../minroob/files/save.ts';
import type { Action } from '../minroob/match/actions.ts';
import { type Match, wasHelped } from '../minroob/match/match.ts';
import { type Computer, computerOf } from '../minroob/match/seats.ts';
import { DRAW } from '../minroob/position/types.ts';
import { outcomeOfLine } from '../minroob/rules/line.ts';
import { hashText } from '../random.ts';

/** The same for every copy of a game against one level, however far each was played. */
function layoutKeyOf({ start, computer }: Pick<Save, 'start' | 'computer'>): number {
  return hashText(JSON.stringify([start.n, start.mines.toSorted((a, b) => a - b), computer?.level]));
}

/** By which the record knows a game. */
export function gameKeyOf(save: Save): string {
  return save.dealId ?? String(layoutKeyOf(save));
}

/** Of a finished game against the computer. */
export function resultOf(match: Match, save: Save): Omit<GameResult, 'at'> {
  const [computer, outcome] = [computerOf(match.seats) as Computer, outcomeOfLine(match.line)];
  const result = outcome === DRAW ? 'drawn' : outcome === computer.seat ? 'lost' : 'won';
  const game = gameKeyOf(save);
  return {
    id: game + movesKeyOf(match.line),
    game,
    level: computer.level,
    result,
    wasHelped: wasHelped(match),
  };
}

/**
 * Going back to an earlier save, or to the same seed, is as good as an undo. And a friend's file has the seats from
 * their side, while this device's own copy knows which was theirs.
 */
export function recallOf(save: Save, others: readonly Save[]): Action | null {
  const own = [...save.moves, ...save.undone];
  const copies = others.filter(({ start }) => layoutKeyOf({ ...save, start }) === layoutKeyOf(save));
  const hasShownMore =
    save.computer !== null &&
    copies.some(({ moves, undone }) => [...moves, ...undone].some((cell) => !own.includes(cell)));
  const guestSeat = copies.findLast((copy) => copy.guestSeat)?.guestSeat;
  return hasShownMore || guestSeat ? { type: 'recall-copy', hasShownMore, guestSeat } : null;
}
