import { type Game, startGame } from '#shared/minroob/game.ts';
import { freshPosition } from '#shared/minroob/position.ts';

export const LESSON_N = 3;

/** The learner keeps the turn on a mine, and the two misses bring it back to them, so every mine is theirs. */
export const LESSON_GAME: Game = startGame(freshPosition(LESSON_N, [18, 21, 26], 1), {
  mineKeepsTurn: true,
  endWhenDecided: false,
});

interface Step {
  readonly id: 'open' | 'count' | 'certain' | 'spent' | 'done';
  /** The number that the step speaks of. */
  readonly subject: number | null;
  /** The cells to open. */
  readonly targets: readonly number[];
  /** They are pointed out from the start; otherwise only after a wrong try. */
  readonly isGuided: boolean;
}

export const STEPS: readonly Step[] = [
  { id: 'open', subject: null, targets: [13], isGuided: true },
  { id: 'count', subject: 13, targets: [2], isGuided: true },
  { id: 'certain', subject: 9, targets: [18, 21], isGuided: false },
  { id: 'spent', subject: 15, targets: [26], isGuided: false },
  { id: 'done', subject: null, targets: [], isGuided: false },
];
