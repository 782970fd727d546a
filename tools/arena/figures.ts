export function percent(share: number): string {
  return `${(100 * Math.min(Math.max(share, 0), 1)).toFixed(1)}%`;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0) / values.length;
}

/** The mean of independent shares, with its interval. */
export function meanText(shares: readonly number[]): string {
  const mean = meanOf(shares);
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (shares.length - 1);
  const margin = 1.96 * Math.sqrt(variance / shares.length);
  return `${percent(mean)} (95% interval ${percent(mean - margin)} to ${percent(mean + margin)})`;
}
