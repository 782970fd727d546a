import type { Translator } from '#shared/messages/translator.ts';
import { bookkeepingOf } from '#shared/minroob/clues/bookkeeping.ts';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { NO_MARKS } from '#shared/minroob/position/marks.ts';
import { STANDARD_RULES } from '#shared/minroob/position/types.ts';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import { range } from '#shared/values.ts';
import { describeLook } from '../board/describe-cell.ts';
import { looksOf } from '../board/looks.ts';

const NAMES = ['A', 'B'] as const;

/** Does while nobody is waiting what the first moves would do only once: compile messages, and set digits and tokens. */
export function warmUp(t: Translator): void {
  const start = {
    shape: cubeShape(2),
    mines: 2,
    cells: [-1, 2, 0, 1, null, null, null, null],
    turn: 1,
    rules: STANDARD_RULES,
    found: [[0], []],
  } as const;
  const scene = sceneAt({ start, steps: [] }, 0);
  for (const look of looksOf(scene, bookkeepingOf(scene, NO_MARKS, true), false))
    describeLook(look, NAMES, t);
  t.percent(0);
  for (const board of ['.board.main', '.board.mini']) {
    const samples = ['tone-1', 'spent', 'user1', 'user2', 'unknown ruled-out'].map((className) =>
      Object.assign(document.createElement('div'), {
        className,
        textContent: range(10).map(t.number).join(''),
      }),
    );
    document.querySelector(`${board} .board-cells`)?.append(...samples);
    samples[0].getBoundingClientRect();
    for (const sample of samples) sample.remove();
  }
}
