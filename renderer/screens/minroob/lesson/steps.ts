import { openSave, saveAround } from '#shared/minroob/files/save.ts';
import { type Game, startGame } from '#shared/minroob/game.ts';
import type { Scene } from '#shared/minroob/line.ts';
import { freshPosition } from '#shared/minroob/position.ts';
import type { MoveRequest } from '#shared/minroob/referee.ts';
import { localTable, type Table } from '../../../table/state/table.ts';

export const LESSON_N = 3;

/** The learner keeps the turn on a mine, and the two misses bring it back to them, so every mine is theirs. */
export const LESSON_GAME: Game = startGame(freshPosition(LESSON_N, [18, 21, 26], 1), {
  mineKeepsTurn: true,
  endWhenDecided: false,
});

interface LessonStep {
  readonly id: 'open' | 'count' | 'certain' | 'spent' | 'done';
  /** The number that the step speaks of. */
  readonly subject: number | null;
  /** The cells to open. */
  readonly targets: readonly number[];
  /** They are pointed out from the start; otherwise only after a wrong try. */
  readonly isGuided: boolean;
}

export const STEPS: readonly LessonStep[] = [
  { id: 'open', subject: null, targets: [13], isGuided: true },
  { id: 'count', subject: 13, targets: [2], isGuided: true },
  { id: 'certain', subject: 9, targets: [18, 21], isGuided: false },
  { id: 'spent', subject: 15, targets: [26], isGuided: false },
  { id: 'done', subject: null, targets: [], isGuided: false },
];

export function stepAt({ cells }: Scene): LessonStep {
  return STEPS.find(({ targets }) => targets.some((cell) => cells[cell] === null)) ?? STEPS[STEPS.length - 1];
}

/** A table that takes only the moves that the lesson is waiting for. */
export function lessonTable(onMiss: (scene: Scene) => void): Table {
  const { match, referee } = openSave(saveAround(LESSON_GAME));
  function isAllowed({ cell }: MoveRequest): boolean {
    const isWanted = stepAt(table.scene).targets.includes(cell);
    if (!isWanted && table.scene.cells[cell] === null) onMiss(table.scene);
    return isWanted;
  }
  const table = localTable(match, referee, { cursor: STEPS[0].targets[0], isAllowed });
  return table;
}
