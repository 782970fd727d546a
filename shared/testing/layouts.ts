import fc from 'fast-check';
import { cellCount, placeOf, type Shape } from '../minroob/geometry/shape.ts';
import { AXES, type Axis } from '../minroob/geometry/slice.ts';
import type { Effort } from '../minroob/odds/odds.ts';
import { dealPosition } from '../minroob/position/position.ts';
import { MINE, minesLeft, type PublicPosition, STANDARD_RULES } from '../minroob/position/types.ts';
import { sceneOf, startGame } from '../minroob/rules/game.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import { Referee } from '../minroob/rules/referee.ts';
import { facesOf } from '../minroob/rules/rules.ts';
import { seededRandom } from '../random.ts';
import { range } from '../values.ts';
import { play } from './games.ts';

/** A clock that stands still, so that no test depends on how fast its machine is. */
export function unhurried(seed = '', budgetMs = 10): Effort {
  return { clock: () => 0, budgetMs, random: seededRandom(seed) };
}

/** A clock that moves a millisecond each time it is read. */
export function ticking(budgetMs: number): Effort {
  let now = 0;
  return { clock: () => now++, budgetMs, random: seededRandom('') };
}

function* choices(items: readonly number[], count: number): Generator<number[]> {
  if (count === 0) yield [];
  else
    for (let at = 0; at + count <= items.length; at++)
      for (const rest of choices(items.slice(at + 1), count - 1)) yield [items[at], ...rest];
}

/** Every layout that fits a view, found by trying them all. */
export function fittingLayouts(position: PublicPosition): number[][] {
  const cellsShowing = (face: number | null): number[] =>
    [...position.cells.keys()].filter((cell) => position.cells[cell] === face);
  const found = cellsShowing(MINE);
  return [...choices(cellsShowing(null), minesLeft(position))]
    .map((hidden) => [...found, ...hidden])
    .filter((mines) =>
      facesOf(position.shape, mines).every(
        (face, cell) => position.cells[cell] === null || position.cells[cell] === face,
      ),
    )
    .filter((mines) =>
      (position.subtotals ?? []).every(
        ({ cells, count }) => cells.filter((cell) => mines.includes(cell)).length === count,
      ),
    );
}

/** An unfinished 3³ game, played at random until at most `unopened` cells are left. */
export function anySmallPosition(unopened: number): fc.Arbitrary<PublicPosition> {
  return fc
    .record({ mines: fc.integer({ min: 1, max: 14 }), seed: fc.nat(), mineKeepsTurn: fc.boolean() })
    .map(({ mines, seed, mineKeepsTurn }) => {
      const random = seededRandom(`clicks ${seed}`);
      let game = startGame(dealPosition(3, mines, String(seed), 1), { mineKeepsTurn, endWhenDecided: false });
      const isEarly = (): boolean => sceneOf(game).cells.filter((face) => face === null).length > unopened;
      while (sceneOf(game).outcome === null && isEarly()) game = play(game, random.below(27));
      return sceneOf(game);
    })
    .filter(({ outcome }) => outcome === null);
}

/** The cells along one row, column or pillar of a box. */
function lineThrough(shape: Shape, axis: Axis, through: number): number[] {
  const fixed = (cell: number): string => JSON.stringify({ ...placeOf(shape, cell), [axis]: 0 });
  return range(cellCount(shape)).filter(
    (cell) => fixed(cell) === fixed(through) && !shape.holes.includes(cell),
  );
}

/** An unfinished game in a box with holes, six-neighbour numbers and line totals, with at most `unopened` cells left. */
export function anyBoxPosition(unopened: number): fc.Arbitrary<PublicPosition> {
  const side = fc.integer({ min: 1, max: 5 });
  return fc
    .record({ layers: side, rows: side, columns: side, seed: fc.nat() })
    .filter((box) => cellCount(box) >= 8 && cellCount(box) <= 48)
    .map(({ seed, ...box }) => {
      const random = seededRandom(`box ${seed}`);
      const some = (cells: readonly number[], share: number): number[] =>
        cells.filter(() => random.fraction() < share);
      const holes = some(range(cellCount(box)), 0.15);
      const cells = range(cellCount(box)).filter((cell) => !holes.includes(cell));
      const shape = { ...box, holes, faceCounters: some(cells, 0.5) };
      const subtotals = some(cells, 0.12).map((cell) => lineThrough(shape, AXES[random.below(3)], cell));
      const layout = {
        shape,
        subtotals,
        turn: 1,
        mines: some(cells, 0.35),
        opened: [],
        found: [[], []],
      } as const;
      const referee = new Referee(layout, STANDARD_RULES);
      for (let scene = sceneAt(referee.line, 0), ply = 0; ; scene = sceneAt(referee.line, ++ply)) {
        const left = cells.filter((cell) => scene.cells[cell] === null);
        if (scene.outcome !== null || left.length <= unopened) return scene;
        referee.answer({ player: scene.turn, cell: left[random.below(left.length)], ply });
      }
    })
    .filter(({ outcome }) => outcome === null);
}
