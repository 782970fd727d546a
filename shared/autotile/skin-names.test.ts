import { expect, it } from 'vitest';
import { freeName } from './skin-names.ts';

it.each([
  ['Moss', ['Meadow'], 'Moss'],
  ['meadow', ['Meadow', 'MEADOW  2'], 'meadow 3'],
  ['Cafe\u0301', ['Café\u200f'], 'Cafe\u0301 2'],
  ['x'.repeat(50), ['x'.repeat(40)], `${'x'.repeat(38)} 2`],
])('names %s beside %j', (wanted, taken, name) => {
  expect(freeName(wanted, taken, String)).toBe(name);
});
