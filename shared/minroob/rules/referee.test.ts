import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyGameAndClicks, gameWith, playAll } from '../../testing/games.ts';
import { range } from '../../values.ts';
import { cubeShape } from '../geometry/shape.ts';
import { lineOf, sceneOf } from './game.ts';
import { Referee } from './referee.ts';
import { facesOf } from './rules.ts';

it('gives equal steps over two layouts for as long as they have shown the same', () => {
  let compared = 0;
  fc.assert(
    fc.property(anyGameAndClicks(3), fc.nat(), ({ game, clicks }, choice) => {
      const played = playAll(game, clicks);
      const shown = { ...played, moves: played.moves.slice(0, choice % (played.moves.length + 1)) };
      const { cells } = sceneOf(shown);
      // Every layout that one hidden mine's moving gives, and that shows the same.
      const hidden = range(cells.length).filter((cell) => cells[cell] === null);
      const { mines } = game.start;
      for (const from of hidden.filter((cell) => mines.includes(cell)).slice(0, 3)) {
        for (const to of hidden.filter((cell) => !mines.includes(cell))) {
          const moved = mines.map((mine) => (mine === from ? to : mine));
          if (!facesOf(cubeShape(game.start.n), moved).every((face, cell) => (cells[cell] ?? face) === face))
            continue;
          expect(lineOf({ ...shown, start: { ...game.start, mines: moved } })).toEqual(lineOf(shown));
          compared += Number(shown.moves.length > 0);
        }
      }
    }),
  );
  expect(compared).toBeGreaterThan(200);
});

it('answers only the player to move, for the present position', () => {
  const { start, rules } = gameWith(2, [0, 1]);
  const referee = new Referee(start, rules);
  expect(referee.answer({ player: 2, cell: 0, ply: 0 })).toBeNull();
  expect(referee.answer({ player: 1, cell: 0, ply: 0 })).toEqual({
    player: 1,
    cell: 0,
    opened: [0],
    faces: [-1],
  });
  expect(referee.answer({ player: 2, cell: 1, ply: 0 })).toBeNull();
  referee.standAt([]);
  expect(referee.answer({ player: 1, cell: 7, ply: 0 })?.faces).toEqual([2]);
});

it('has no field that holds the layout', () => {
  const [a, b] = [gameWith(3, [0, 1]), gameWith(3, [5, 9])].map(
    ({ start, rules }) => new Referee(start, rules),
  );
  expect(JSON.stringify(a)).toBe(JSON.stringify(b));
});
