import type { Fit } from '#shared/autotile/recognition.ts';
import { bestOf, fitsOf, isPoor } from '#shared/autotile/recognition.ts';
import { STRIP_FORMAT_IDS } from '#shared/autotile/strip-formats.ts';
import { seededRandom } from '#shared/random.ts';
import type { Picture } from '#shared/testing/awkward-strips.ts';
import { awkwardStrip, photograph } from '#shared/testing/awkward-strips.ts';
import { range } from '#shared/values.ts';
import { check, report } from './report.ts';

const PICTURES = 400;

export function benchStrips(): void {
  const random = seededRandom('strips');
  const bestFor = ({ pixels, grid }: Picture): Fit => bestOf(fitsOf(pixels, grid));
  const shareOf = (isRight: () => boolean): number => range(PICTURES).filter(isRight).length / PICTURES;
  for (const layout of STRIP_FORMAT_IDS) {
    const share = shareOf(() => {
      const best = bestFor(awkwardStrip(layout, random));
      return best.layout === layout && !isPoor(best);
    });
    check(`Awkward strips recognised, ${layout}`, `${(100 * share).toFixed(1)}%`, '95%', share >= 0.95);
  }
  const warned = shareOf(() => isPoor(bestFor(photograph(random))));
  report({ measure: 'Drawn photographs warned of', result: `${(100 * warned).toFixed(1)}%`, baseline: '' });
}
