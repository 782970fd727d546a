import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom } from '../random.ts';
import { awkwardStrip, photograph } from '../testing/awkward-strips.ts';
import { drawStrip } from '../testing/strips.ts';
import { range } from '../values.ts';
import { bestOf, fitsOf, isBlank, isPoor } from './recognition.ts';
import { STRIP_FORMAT_IDS } from './strip-formats.ts';

const anyArt = fc.record({
  size: fc.integer({ min: 10, max: 48 }),
  inset: fc.constantFrom(0, 0.07, 0.13, 0.2, 0.3),
  isPainted: fc.boolean(),
  isLit: fc.boolean(),
  grain: fc.constantFrom(0, 10, 30),
  isDown: fc.boolean(),
  turns: fc.nat(3),
});

it.each(STRIP_FORMAT_IDS)('tells a strip in the %s layout and the way that its tiles face', (layout) => {
  fc.assert(
    fc.property(anyArt, (art) => {
      // A coast that is only a rim of one pixel is lost in heavy grain, to the eye as well.
      fc.pre(art.inset > 0 || art.grain < 30 || art.size >= 16);
      const { width, height, data } = drawStrip(layout, art);
      const best = bestOf(
        fitsOf(data, { columns: width / art.size, rows: height / art.size, size: art.size }),
      );
      expect([best.layout, isPoor(best)]).toEqual([layout, false]);
      if (layout === 'dual-grid')
        expect(best.facings).toEqual(
          [art.turns, 2 * art.turns + 1, 3 * art.turns].map((turns) => (12 - turns) % 4),
        );
    }),
    { numRuns: 60 },
  );
});

it.each(STRIP_FORMAT_IDS)('recognises 95% of awkward strips in the %s layout', (layout) => {
  const random = seededRandom(`awkward ${layout}`);
  const fits = range(100)
    .map(() => awkwardStrip(layout, random))
    .map(({ pixels, grid }) => bestOf(fitsOf(pixels, grid)));
  expect(fits.filter((fit) => fit.layout === layout && !isPoor(fit)).length).toBeGreaterThanOrEqual(95);
});

it('warns of most photographs', () => {
  const random = seededRandom('photographs');
  const fits = range(60)
    .map(() => photograph(random))
    .map(({ pixels, grid }) => bestOf(fitsOf(pixels, grid)));
  expect(fits.filter(isPoor).length).toBeGreaterThanOrEqual(54);
});

it('finds no fit in noise', () => {
  const random = seededRandom('noise');
  const pixels = Array.from({ length: 4 * 80 * 16 }, () => random.below(256));
  expect(fitsOf(pixels, { columns: 5, rows: 1, size: 16 }).map(isPoor)).toEqual([true, true, true, true]);
});

it('calls a picture blank if it has one colour, or none', () => {
  const pictures = [
    [9, 9, 9, 0, 1, 2, 3, 0],
    [1, 2, 3, 255, 1, 2, 3, 255],
    [0, 0, 0, 0, 0, 0, 0, 255],
    [1, 2, 3, 255, 1, 2, 4, 255],
  ];
  expect(pictures.map(isBlank)).toEqual([true, true, false, false]);
});
