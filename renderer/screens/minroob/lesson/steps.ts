import { DEFAULT_SETTINGS } from '#shared/data/settings.ts';
import { openSave, saveOfGame } from '#shared/minroob/files/save.ts';
import { localClient, MatchHost } from '#shared/minroob/match/match-host.ts';
import { freshPosition } from '#shared/minroob/position/position.ts';
import type { Game } from '#shared/minroob/rules/game.ts';
import { startGame } from '#shared/minroob/rules/game.ts';
import { Table, type TableTools } from '../../../table/state/table.ts';

/** The learner keeps the turn on a mine, and the two misses bring it back to them, so every mine is theirs. */
const RULES = { mineKeepsTurn: true, endWhenDecided: false };

export interface LessonStep {
  readonly id: 'open' | 'count' | 'certain' | 'spent' | 'pin' | 'compare' | 'squeeze' | 'weigh' | 'done';
  /** The number that the step speaks of. */
  readonly subject?: number;
  /** The cells to open, or the numbers to pin. */
  readonly targets: readonly number[];
  /** They are pointed out from the start; otherwise only after a wrong try. */
  readonly isGuided?: boolean;
}

export interface Chapter {
  readonly game: Game;
  readonly steps: readonly LessonStep[];
}

export const CHAPTERS: readonly Chapter[] = [
  {
    game: startGame(freshPosition(3, [18, 21, 26], 1), RULES),
    steps: [
      { id: 'open', targets: [13], isGuided: true },
      { id: 'count', subject: 13, targets: [2], isGuided: true },
      { id: 'certain', subject: 9, targets: [18, 21] },
      { id: 'spent', subject: 15, targets: [26] },
    ],
  },
  {
    game: startGame(
      {
        ...freshPosition(3, [13, 18, 23], 1),
        opened: [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 14, 15, 16, 19, 21, 22, 24, 25, 26],
      },
      RULES,
    ),
    steps: [
      { id: 'pin', targets: [9], isGuided: true },
      { id: 'compare', targets: [15], isGuided: true },
      { id: 'squeeze', targets: [18] },
    ],
  },
  {
    game: startGame({ ...freshPosition(3, [1, 8, 15, 21, 23], 1), opened: [0, 3, 4, 9, 10, 13] }, RULES),
    steps: [
      { id: 'weigh', subject: 13, targets: [1, 12] },
      { id: 'done', targets: [] },
    ],
  },
];

/** The first step that is not done; null at the end of a chapter. */
export function stepAt({ steps }: Chapter, { scene, view }: Table): LessonStep | null {
  const isToOpen = (cell: number): boolean => scene.cells[cell] === null;
  const isToPin = (cell: number, at: number): boolean =>
    !isToOpen(cell) && !scene.lastMove && view.state.pins[at] !== cell;
  function isPending({ id, targets }: LessonStep, at: number): boolean {
    if (id === 'pin' || id === 'compare') return isToPin(targets[0], at);
    // Either of two equal guesses will do.
    return id === 'weigh' ? targets.every(isToOpen) : id === 'done' || targets.some(isToOpen);
  }
  return steps.find(isPending) ?? null;
}

/** A table that takes only the moves that the lesson is waiting for. */
export function lessonTable(
  chapter: Chapter,
  tools: TableTools,
  onMiss: (step: LessonStep | null) => void,
): Table {
  const { match, referee } = openSave(saveOfGame(chapter.game));
  const [first] = chapter.steps;
  let isMending = false;
  function refusesMiss(cell: number): boolean {
    if (table.scene.cells[cell] !== null) return false;
    const step = stepAt(chapter, table);
    if (step?.targets.includes(cell)) return false;
    table.view.touch(cell);
    onMiss(step);
    return true;
  }
  // The words speak of what the default settings show.
  const table: Table = new Table(
    localClient(new MatchHost(match, referee)),
    { ...tools, settings: { state: DEFAULT_SETTINGS } },
    {
      cursor: first.isGuided ? first.targets[0] : first.subject,
      onPress: refusesMiss,
    },
  );
  // Pins are the progress of these steps, so a stray press must not move them. Letting all go starts them again.
  const wanted = chapter.steps.flatMap(({ id, targets }) =>
    id === 'pin' || id === 'compare' ? targets : [],
  );
  table.view.subscribe(({ pins }, { pins: before }) => {
    const isOnCourse =
      (pins.length === 0 || pins.length >= before.length) && pins.every((pin, at) => pin === wanted[at]);
    const wasOnCourse = before.every((pin, at) => pin === wanted[at]);
    if (wanted.length === 0 || table.ply > 0 || isOnCourse || !wasOnCourse || isMending) return;
    isMending = true;
    table.view.pin(before);
    isMending = false;
    onMiss(stepAt(chapter, table));
  });
  return table;
}
