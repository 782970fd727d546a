import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { dayAfter } from '../../days.ts';
import { gradeOf, slipsIn } from '../../testing/puzzles.ts';
import { range } from '../../values.ts';
import released from '../fixtures/mixed.json' with { type: 'json' };
import { identify, mixedDaily } from '../identity.ts';
import { seededStartOf } from '../seeded-start.ts';
import { generateMixed } from './mixed.ts';
import { PUZZLE_KINDS } from './recipes.ts';

const digestOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
function expectMixed(start, { n, grade }) {
  const { shape, subtotals, silent, mines, colours } = start;
  expect(gradeOf(start)).toBe(grade);
  expect(slipsIn(start)).toEqual([]);
  expect([shape.layers, shape.rows, shape.columns, colours.length]).toEqual([n, n, n, mines.length]);
  expect([shape.holes, shape.faceCounters, subtotals, silent].map(({ length }) => length > 0)).toEqual([
    true,
    true,
    true,
    true,
  ]);
}

it.each(PUZZLE_KINDS.filter(({ isMixed }) => isMixed))(
  'makes a $grade $n³ with every kind of clue and no guess',
  (kind) => {
    expectMixed(generateMixed(kind, 'any seed'), kind);
  },
);

it('gives each weekday a block of its own, and each week other mines', () => {
  const puzzles = range(14).map((day) => mixedDaily(dayAfter('2027-03-01', day)));
  const starts = puzzles.map(seededStartOf);
  for (const [at, start] of starts.entries()) expectMixed(start, puzzles[at]);
  const blocks = starts.map(({ shape }) => `${shape.holes}`);
  expect([new Set(blocks).size, blocks.slice(7)]).toEqual([7, blocks.slice(0, 7)]);
  expect(new Set(starts.map(({ mines }) => `${mines}`)).size).toBe(14);
});

it.each(Object.entries(released))('makes %s as it was released', (id, digest) => {
  const { colours: _colours, ...start } = seededStartOf(identify(id));
  expect(digestOf(start)).toBe(digest);
});
