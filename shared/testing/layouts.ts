import fc from 'fast-check';
import type { Effort } from '../minroob/odds/odds.ts';
import { dealPosition } from '../minroob/position/position.ts';
import { MINE, minesLeft, type PublicView } from '../minroob/position/types.ts';
import { sceneOf, startGame } from '../minroob/rules/game.ts';
import { facesOf } from '../minroob/rules/rules.ts';
import { seededRandom } from '../random.ts';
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
export function fittingLayouts(view: PublicView): number[][] {
  const cellsShowing = (face: number | null): number[] =>
    [...view.cells.keys()].filter((cell) => view.cells[cell] === face);
  const found = cellsShowing(MINE);
  return [...choices(cellsShowing(null), minesLeft(view))]
    .map((hidden) => [...found, ...hidden])
    .filter((mines) =>
      facesOf(view.n, mines).every((face, cell) => view.cells[cell] === null || view.cells[cell] === face),
    );
}

/** An unfinished 3³ game, played at random until at most `unopened` cells are left. */
export function anySmallView(unopened: number): fc.Arbitrary<PublicView> {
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
