import { fail, type Result, succeed } from '../../result.ts';
import type { Figure } from '../figures/figure.ts';
import { PUZZLE_GRADES, type PuzzleGrade } from './recipes.ts';
import { idleShareOf, type SculptOptions, sculpt, USUAL_CLUES } from './sculpt.ts';
import type { BoxStart } from './start.ts';

/** A start with more of its safe cells open or silent is taken only if there is no other. */
export const MOST_IDLE_SHARE = 0.75;

export interface GradedStart {
  readonly grade: PuzzleGrade;
  readonly start: BoxStart;
}

/** Of two that are as near, the easier comes first. */
function gradesNear(wanted: PuzzleGrade): PuzzleGrade[] {
  const distance = (grade: PuzzleGrade): number =>
    Math.abs(PUZZLE_GRADES.indexOf(grade) - PUZZLE_GRADES.indexOf(wanted));
  return PUZZLE_GRADES.toSorted((a, b) => distance(a) - distance(b));
}

/** At the nearest grade that works. Pluses and totals are brought in only where plain numbers make no puzzle. */
export function puzzleOfFigure(figure: Figure, options: SculptOptions): Result<GradedStart> {
  const { title, colours } = figure;
  let best: GradedStart | null = null;
  for (const clues of options.clues ? [options.clues] : [undefined, { ...USUAL_CLUES, silent: 0 }])
    for (const grade of gradesNear(options.grade)) {
      const start = sculpt(figure, { ...options, grade, clues });
      if (start && (!best || idleShareOf(start) < idleShareOf(best.start)))
        best = { grade, start: { ...start, title, ...(colours && { colours }) } };
      if (best && idleShareOf(best.start) <= MOST_IDLE_SHARE) return succeed(best);
    }
  return best ? succeed(best) : fail('figureNeedsGuess');
}
