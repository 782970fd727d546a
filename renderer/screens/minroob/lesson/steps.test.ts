import { expect, it } from 'vitest';
import { sceneOf } from '#shared/minroob/game.ts';
import { surroundingsOf } from '#shared/minroob/surroundings.ts';
import { playAll } from '#shared/testing/games.ts';
import { LESSON_GAME, STEPS } from './steps.ts';

const before = (step: number) =>
  sceneOf(
    playAll(
      LESSON_GAME,
      STEPS.slice(0, step).flatMap(({ targets }) => targets),
    ),
  );
const subjectOf = (step: number) => surroundingsOf(before(step), STEPS[step].subject);

it('shows on the board what its text says', () => {
  expect(subjectOf(1)).toMatchObject({ face: 3, unopened: { length: 26 } });
  expect(subjectOf(2)).toEqual({ face: 2, found: 0, unopened: STEPS[2].targets });
  expect(subjectOf(3)).toEqual({ face: 1, found: 1, unopened: [24, 25] });
  expect(before(3).cells.flatMap((face, cell) => (face === null ? [cell] : []))).toEqual([24, 25, 26]);
  expect(before(4)).toMatchObject({ scores: [3, 0], outcome: 1 });
});
