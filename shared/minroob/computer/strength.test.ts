// Games are too noisy to tell two players apart quickly, so moves are compared over every layout that fits.

import { expect, it } from 'vitest';
import { unhurried } from '../../testing/layouts.ts';
import { range } from '../../values.ts';
import { cubeShape } from '../geometry/shape.ts';
import { analyse } from '../odds/odds.ts';
import { dealPosition } from '../position/position.ts';
import { MINE, minesLeft, type PublicPosition } from '../position/types.ts';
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
function* guesses(
  fewest: number,
  most: number,
): Generator<{ position: PublicPosition; layouts: Int8Array[] }> {
  for (let seed = 0; ; seed++) {
    const start = startGame(dealPosition(N, 9, `${seed}`, 1), { mineKeepsTurn: false, endWhenDecided: true });
    const line = lineOf(duel(start, ['hard', 'hard'], unhurried(`moves ${seed}`)));
    for (const ply of line.steps.keys()) {
      const position = sceneAt(line, ply);
      const { chances, constraints, solution } = analyse(position, unhurried()).value;
      const all = Math.exp(solution.logLayouts);
      if (
        all < fewest ||
        all > most ||
        chances.includes(1) ||
        Math.abs(position.scores[0] - position.scores[1]) > 1
      )
        continue;
      const { count, faces } = drawLayouts(
        position,
        constraints,
        solution,
        10 * most,
        unhurried().random,
        () => false,
      );
      yield { position, layouts: range(count).map((at) => faces.subarray(at * SIZE, (at + 1) * SIZE)) };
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
      const { position, layouts } = source.next().value;
      const isOpen = Uint8Array.from(position.cells, (face) => Number(face !== null));
      const lead = position.scores[position.turn - 1] - position.scores[2 - position.turn];
      const [expert, hard] = (['expert', 'hard'] as const).map((level) => {
        const cell = chooseMove(position, level, unhurried(`${seed}`, budgetMs)).value;
        return greedyWins(layouts, isOpen, cell, lead, minesLeft(position));
      });
      return expert - hard;
    });
    expect(gains.reduce((a, b) => a + b) / positions).toBeGreaterThan(gain);
  },
);
