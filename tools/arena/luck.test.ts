import { expect, it } from 'vitest';
import { lineOf } from '#shared/minroob/rules/game.ts';
import { seededRandom } from '#shared/random.ts';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { meanOf } from './figures.ts';
import { luckAhead } from './luck.ts';

it('is good for a hit, and zero on average over every layout', () => {
  const layouts = range(8).flatMap((a) => range(a).flatMap((b) => range(b).map((c) => [c, b, a])));
  const lucks = layouts.map(
    (mines) => luckAhead(1, lineOf(playAll(gameWith(2, mines), [0, 1])), seededRandom('luck'))[0],
  );
  expect(lucks[layouts.findIndex((mines) => mines[0] === 0 && mines[1] !== 1)]).toBeGreaterThan(0.1);
  expect(meanOf(lucks)).toBeCloseTo(0, 9);
});
