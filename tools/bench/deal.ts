import { dealOpenStart } from '#shared/minroob/dealing/open-start.ts';
import { PRESETS } from '#shared/minroob/match/setup.ts';
import { range } from '#shared/values.ts';
import { check, median, ms, percentile } from './report.ts';

export function benchDeal(): void {
  for (const { id, n, mines } of PRESETS) {
    const times = range(id === 'classic' ? 200 : 60).map((seed) => {
      const start = performance.now();
      dealOpenStart(n, mines, `bench ${seed}`, 1);
      return performance.now() - start;
    });
    const [slow, most] = [percentile(times, 0.95), id === 'quick' || id === 'classic' ? 200 : 1500];
    check(`Open start, ${id}: median, 95th`, `${ms(median(times))}, ${ms(slow)}`, ms(most), slow <= most);
  }
}
