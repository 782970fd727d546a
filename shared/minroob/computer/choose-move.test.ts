import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyGame, gameWith, playAll } from '../../testing/games.ts';
import { anySmallPosition, fittingLayouts, unhurried } from '../../testing/layouts.ts';
import { LEVELS } from '../match/levels.ts';
import { analyse } from '../odds/odds.ts';
import { MINE, type PublicPosition } from '../position/types.ts';
import { sceneOf } from '../rules/game.ts';
import { facesOf, openCell } from '../rules/rules.ts';
import { chooseMove } from './choose-move.ts';
import { duel } from './duel.ts';
import { solveEndgame } from './endgame.ts';
import { drawLayouts } from './layouts.ts';
import { unopenedCells } from './picking.ts';

describe.each(LEVELS)('%s', (level) => {
  it('makes one move in whole games over every layout that shows the same, so it has seen no mine', () => {
    const shown = playAll(gameWith(3, [1, 14, 25]), [0, 1, 26, 13]);
    const layouts = fittingLayouts(sceneOf(shown));
    const moves = layouts.map(
      (mines) =>
        duel({ ...shown, start: { ...shown.start, mines } }, [level, level], unhurried('seed', 3)).moves[4],
    );
    // No cell is a mine in them all, so whoever peeks has to move in different places.
    expect(layouts.reduce((common, mines) => common.filter((mine) => mines.includes(mine)))).toEqual([1]);
    expect(new Set(moves).size).toBe(1);
  });

  it('finishes any game, from either seat and under any rules', () => {
    fc.assert(
      fc.property(anyGame(3), (game) => {
        expect(sceneOf(duel(game, [level, level], unhurried('', 3))).outcome).not.toBeNull();
      }),
      { numRuns: 40 },
    );
  });
});

/** The chance of winning after opening `cell`, trying every move with no shortcut. */
function minimax(
  position: PublicPosition,
  layouts: Int8Array[],
  cell: number,
  lead: number,
  left: number,
  known = new Map(),
): number {
  const sights = new Map<string, Int8Array[]>();
  for (const faces of layouts) {
    const cells = [...position.cells];
    for (const opened of openCell(
      position.shape,
      faces,
      Uint8Array.from(cells, (face) => Number(face !== null)),
      cell,
    ))
      cells[opened] = faces[opened];
    sights.set(JSON.stringify(cells), [...(sights.get(JSON.stringify(cells)) ?? []), faces]);
  }
  let sum = 0;
  for (const [sight, alike] of sights) {
    const next = { ...position, cells: JSON.parse(sight) };
    const point = Number(next.cells[cell] === MINE);
    const side = point && position.rules.mineKeepsTurn ? 1 : -1;
    const [nextLead, key] = [side * (lead + point), `${side * (lead + point)}${sight}`];
    if (left === point) known.set(key, (Math.sign(nextLead) + 1) / 2);
    if (!known.has(key))
      known.set(
        key,
        Math.max(
          ...unopenedCells(next).map((move) => minimax(next, alike, move, nextLead, left - point, known)),
        ),
      );
    sum += alike.length * (side === 1 ? known.get(key) : 1 - known.get(key));
  }
  return sum / layouts.length;
}

it('solves small endgames as a plain minimax does, and Expert plays a best move', () => {
  const open = anySmallPosition(7)
    .filter((position) => fittingLayouts(position).length > 1)
    .map((position) => {
      const found = position.scores[0] + position.scores[1];
      return { ...position, scores: [found >> 1, found - (found >> 1)] as const };
    });
  fc.assert(
    fc.property(open, (position) => {
      const all = fittingLayouts(position).map((mines) => facesOf(position.shape, mines));
      const [mine, theirs] = [position.scores[position.turn - 1], position.scores[2 - position.turn]];
      const truth = (cell: number) =>
        minimax(position, all, cell, mine - theirs, position.mines - mine - theirs);
      const { constraints, solution } = analyse(position, unhurried()).value;
      const solved = solveEndgame(
        position,
        drawLayouts(position, constraints, solution, 1000, unhurried().random, () => false),
        () => false,
      );
      for (const [cell, value] of solved) expect(value).toBeCloseTo(truth(cell), 9);
      const best = Math.max(...unopenedCells(position).map(truth));
      expect(truth(chooseMove(position, 'expert', unhurried('', 500)).value)).toBeCloseTo(best, 9);
    }),
    { numRuns: 40 },
  );
});

it('watches the clock even inside floods that open a whole 20³ cube', () => {
  let looks = 0;
  const effort = { ...unhurried('', 100), clock: () => looks++ / 10 };
  expect(chooseMove(sceneOf(gameWith(20, [0])), 'expert', effort).ok).toBe(true);
  // The work allowed is 1.6 million cells, and the clock is read every 10,000.
  expect(looks).toBeGreaterThan(100);
});
