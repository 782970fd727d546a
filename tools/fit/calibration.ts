import { range } from '#shared/values.ts';

/** Player 1's chance as foretold, and their result: 1, 0, or a half for a draw. */
export interface Forecast {
  readonly chance: number;
  readonly result: number;
}

/** A tenth with fewer positions says too little. */
const FEWEST_POSITIONS = 200;

export interface Tenth {
  readonly positions: number;
  readonly foretold: number;
  readonly won: number;
}

export function tenthsOf(forecasts: readonly Forecast[]): Tenth[] {
  return range(10).map((tenth) => {
    const own = forecasts.filter(({ chance }) => Math.min(Math.floor(10 * chance), 9) === tenth);
    const mean = (key: keyof Forecast): number => own.reduce((sum, each) => sum + each[key], 0) / own.length;
    return { positions: own.length, foretold: mean('chance'), won: mean('result') };
  });
}

/** In points, over the tenths that have enough positions. */
export function widestGap(tenths: readonly Tenth[]): string {
  const gaps = tenths
    .filter(({ positions }) => positions >= FEWEST_POSITIONS)
    .map(({ foretold, won }) => 100 * Math.abs(foretold - won));
  return gaps.length > 0 ? `${Math.max(...gaps).toFixed(1)} points` : 'too few positions';
}

export function calibrationTable(forecasts: readonly Forecast[]): string {
  const tenths = tenthsOf(forecasts);
  const percent = (share: number): string => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`);
  const rows = tenths.map(({ positions, foretold, won }, tenth) => [
    `${10 * tenth}-${10 * tenth + 10}%`,
    String(positions),
    percent(foretold),
    percent(won),
  ]);
  const lines = [['Tenth', 'Positions', 'Foretold', 'Won'], ...rows].map((row) =>
    row.map((text) => text.padStart(10)).join(''),
  );
  return [...lines, `Widest gap: ${widestGap(tenths)}`].join('\n');
}
