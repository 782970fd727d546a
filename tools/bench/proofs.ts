import { PRESETS } from '#shared/minroob/match/setup.ts';
import { proofOf } from '#shared/minroob/proofs/proof.ts';
import { positionsWithCertainMine } from '#shared/testing/positions.ts';
import { range } from '#shared/values.ts';
import { check, median, ms, percentile, report } from './report.ts';

const GAMES = { quick: 300, classic: 300, large: 100 };

export function benchProofs(): void {
  for (const [name, games] of Object.entries(GAMES)) {
    const { n, mines } = PRESETS.find(({ id }) => id === name) as (typeof PRESETS)[number];
    const runs = range(games)
      .flatMap((game) => positionsWithCertainMine(n, mines, `proofs ${game}`))
      .map((position) => {
        const start = performance.now();
        return { proof: proofOf(position), took: performance.now() - start };
      });
    const lengths = runs.flatMap(({ proof }) => proof?.length ?? []);
    const share = lengths.length / runs.length;
    const slow = percentile(
      runs.map(({ took }) => took),
      0.95,
    );
    check(
      `Certain mines proved, ${name}`,
      `${(100 * share).toFixed(1)}% of ${runs.length}`,
      '97%',
      share >= 0.97,
    );
    const result = `${median(lengths)}, ${percentile(lengths, 0.9)}`;
    report({ measure: '  steps: median, 90th percentile', result, baseline: '' });
    check('  time, 95th percentile', ms(slow), '50 ms', slow <= 50);
  }
}
