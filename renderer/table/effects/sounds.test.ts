import { expect, it } from 'vitest';
import { seatsOf } from '#shared/minroob/match/seats.ts';
import { sceneOf } from '#shared/minroob/rules/game.ts';
import { gameWith, playAll } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { moveSound, resultSound } from './sounds.ts';

const PEOPLE = seatsOf(null);
/** Player 1 finds `count` of fifteen mines in a row, under rules that go on to the last. */
const afterFinds = (count: number) =>
  sceneOf(playAll(gameWith(5, range(15), { mineKeepsTurn: true }), range(count)));
const longest = (notes) => notes.reduce((best, note) => (note.length > best.length ? note : best));
const endOf = (notes) => Math.max(...notes.map(({ at = 0, length }) => at + length));

it('rises with each find towards the winning count', () => {
  const pitches = range(7).map((before) => longest(moveSound(afterFinds(before + 1), PEOPLE)).pitch);
  expect(pitches).toEqual([...new Set(pitches)].toSorted((a, b) => a - b));
});

it('tells the players apart, for a find and for a miss', () => {
  for (const cell of [0, 30]) {
    const [first, second] = [[cell], [5, cell]].map((moves) =>
      moveSound(sceneOf(playAll(gameWith(5, range(15)), moves)), PEOPLE),
    );
    expect(first[0].pitch - second[0].pitch).toBeGreaterThan(4);
    expect(first[0].pan * second[0].pan).toBeLessThan(0);
  }
});

it('marks match point, and the deciding mine once, though play goes on', () => {
  const [sixth, seventh, eighth, ninth] = [6, 7, 8, 9].map((count) => moveSound(afterFinds(count), PEOPLE));
  expect(endOf(seventh)).toBeGreaterThan(endOf(sixth));
  expect(eighth).toEqual(expect.arrayContaining([...resultSound(1, PEOPLE)]));
  expect(ninth).toHaveLength(sixth.length);
});
