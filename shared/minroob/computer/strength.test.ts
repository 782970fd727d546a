// Games are too noisy to tell two players apart quickly, so moves are compared over every layout that fits.

import { expect, it } from 'vitest';
import { unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { cubeShape } from '../geometry/shape.ts';
import { analyse } from '../odds/odds.ts';
import { dealPosition } from '../position/position.ts';
import { MINE, minesLeft, type PublicView } from '../position/types.ts';
import { lineOf, startGame } from '../rules/game.ts';
import { sceneAt } from '../rules/line.ts';
import { openCell } from '../rules/rules.ts';
import { chooseMove } from './choose-move.ts';
import { duel } from './duel.ts';
import { drawLayouts } from './layouts.ts';

const [N, SIZE] = [4, 64];

/** The mover's share of wins after opening `cell`, if both then always open the likeliest mine. */
function greedyWins(
  layouts: Int8Array[],
  isOpen: Uint8Array,
  cell: number,
  lead: number,
  left: number,
): number {
  const sights = new Map<string, { alike: Int8Array[]; after: Uint8Array }>();
  for (const faces of layouts) {
    const after = isOpen.slice();
    const sight = openCell(cubeShape(N), faces, after, cell)
      .map((each) => faces[each])
      .join();
    if (!sights.has(sight)) sights.set(sight, { alike: [], after });
    sights.get(sight).alike.push(faces);
  }
  let wins = 0;
  for (const { alike, after } of sights.values()) {
    const point = Number(alike[0][cell] === MINE);
    const [ahead, rest] = [lead + point, left - point];
    if (alike.length === 1 || Math.abs(ahead) > rest || rest === 0) {
      wins += (alike.length * (Math.sign(ahead - (rest % 2)) + 1)) / 2;
      continue;
    }
    const counts = range(SIZE).map((at) =>
      after[at] ? -1 : alike.filter((faces) => faces[at] === MINE).length,
    );
    wins += alike.length * (1 - greedyWins(alike, after, counts.indexOf(Math.max(...counts)), -ahead, rest));
  }
  return wins / layouts.length;
}

/** Close positions with no certain mine, and from `fewest` to `most` layouts. One from a game. */
function* guesses(fewest: number, most: number): Generator<{ view: PublicView; layouts: Int8Array[] }> {
  for (let seed = 0; ; seed++) {
    const start = startGame(dealPosition(N, 9, `${seed}`, 1), { mineKeepsTurn: false, endWhenDecided: true });
    const line = lineOf(duel(start, ['hard', 'hard'], unhurried(`moves ${seed}`)));
    for (const ply of line.steps.keys()) {
      const view = sceneAt(line, ply);
      const { chances, constraints, solution } = analyse(view, unhurried()).value;
      const all = Math.exp(solution.logLayouts);
      if (all < fewest || all > most || chances.includes(1) || Math.abs(view.scores[0] - view.scores[1]) > 1)
        continue;
      const { count, faces } = drawLayouts(
        view,
        constraints,
        solution,
        10 * most,
        unhurried().random,
        () => false,
      );
      yield { view, layouts: range(count).map((at) => faces.subarray(at * SIZE, (at + 1) * SIZE)) };
      break;
    }
  }
}

it.each([
  { sees: 'all the layouts', fewest: 30, most: 150, positions: 40, budgetMs: 20, gain: 0.015 },
  { sees: 'a sample of them', fewest: 2500, most: 6000, positions: 25, budgetMs: 6, gain: 0.005 },
])(
  'Expert’s guesses win more than Hard’s where it sees $sees',
  ({ fewest, most, positions, budgetMs, gain }) => {
    const source = guesses(fewest, most);
    const gains = range(positions).map((seed) => {
      const { view, layouts } = source.next().value;
      const isOpen = Uint8Array.from(view.cells, (face) => Number(face !== null));
      const lead = view.scores[view.turn - 1] - view.scores[2 - view.turn];
      const [expert, hard] = (['expert', 'hard'] as const).map((level) => {
        const cell = chooseMove(view, level, unhurried(`${seed}`, budgetMs)).value;
        return greedyWins(layouts, isOpen, cell, lead, minesLeft(view));
      });
      return expert - hard;
    });
    expect(gains.reduce((a, b) => a + b) / positions).toBeGreaterThan(gain);
  },
);
