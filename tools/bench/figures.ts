import { cubeShape, placeOf } from '#shared/minroob/geometry/shape.ts';
import { AXES } from '#shared/minroob/geometry/slice.ts';
import type { Figure } from '#shared/puzzles/figures/figure.ts';
import { puzzleOfFigure } from '#shared/puzzles/making/figure-puzzle.ts';
import { PUZZLE_GRADES } from '#shared/puzzles/making/recipes.ts';
import type { Random } from '#shared/random.ts';
import { seededRandom } from '#shared/random.ts';
import { isIntegerIn, range } from '#shared/values.ts';
import { ms, percentile, report } from './report.ts';

const RUNS = 20;

/** A lumpy figure of a few overlapping blocks, as people draw them. */
function blockFigure(n: number, random: Random): Figure {
  const shape = cubeShape(n);
  const blocks = range(n).map(() => AXES.map(() => [random.below(n - 1), 1 + random.below(4)]));
  const isMine = (cell: number): boolean =>
    blocks.some((block) =>
      AXES.every((axis, at) => isIntegerIn(placeOf(shape, cell)[axis] - block[at][0], 0, block[at][1])),
    );
  return { title: '', shape, mines: range(n ** 3).filter(isMine) };
}

export function benchFigures(): void {
  for (const [n, runs] of [
    [7, RUNS],
    [9, RUNS / 4],
  ])
    for (const grade of PUZZLE_GRADES) {
      const results = range(runs).map((run) => {
        const start = performance.now();
        return {
          ok: puzzleOfFigure(blockFigure(n, seededRandom(`figure ${run}`)), { grade }).ok,
          took: performance.now() - start,
        };
      });
      const slow = percentile(
        results.map(({ took }) => took),
        0.95,
      );
      const result = `${ms(slow)}; ${results.filter(({ ok }) => ok).length} of ${runs} made`;
      const target = n === 7 ? { text: '3 s', isMet: slow <= 3000 } : undefined;
      report({ measure: `A ${grade} figure of ${n}³, 95th percentile`, result, baseline: '', target });
    }
}
