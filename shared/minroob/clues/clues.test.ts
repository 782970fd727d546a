import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyGame } from '../../testing/games.ts';
import { lineOf } from '../rules/game.ts';
import { sceneAt } from '../rules/line.ts';
import { ruledOutCells, surroundingsOf } from './clues.ts';

it('rules out exactly the unopened cells beside a used-up number, and never a mine', () => {
  fc.assert(
    fc.property(anyGame(4), fc.nat(), (game, choice) => {
      const scene = sceneAt(lineOf(game), choice % (game.moves.length + 1));
      const expected = new Set(
        scene.cells.flatMap((face, cell) => {
          const { found, unopened } = surroundingsOf(scene, cell);
          return face === found ? unopened : [];
        }),
      );
      expect(ruledOutCells(scene)).toEqual(scene.cells.map((_, cell) => expected.has(cell)));
      expect(game.start.mines.filter((mine) => expected.has(mine))).toEqual([]);
    }),
  );
});
