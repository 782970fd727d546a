import { expect, it } from 'vitest';
import { medianFigure } from './report.ts';

it('gives each number of a figure its median, and is not met by one good run', () => {
  const runs = [
    ['99.0 ms (1.10×)', true],
    ['216 ms (1.30×)', false],
    ['112 ms (2.00×)', false],
  ].map(([result, isMet]) => ({
    measure: 'A move',
    result,
    baseline: '',
    target: { text: '100 ms', isMet },
  }));
  expect(medianFigure(runs)).toMatchObject({ result: '112 ms (1.3×)', target: { isMet: false } });
});
