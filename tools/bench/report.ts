export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.ceil(share * sorted.length), sorted.length) - 1];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function ms(value: number): string {
  return `${value.toFixed(value < 100 ? 1 : 0)} ms`;
}

export interface Figure {
  readonly measure: string;
  readonly result: string;
  readonly baseline: string;
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

export function report({ measure, result, baseline, target }: Figure): void {
  const verdict = target ? `${target.isMet ? 'met' : 'MISSED'}: ${target.text}` : '';
  console.log(`${measure.padEnd(42)} ${result.padEnd(32)} ${baseline.padEnd(28)} ${verdict}`.trimEnd());
}

export function check(measure: string, result: string, text: string, isMet: boolean): void {
  report({ measure, result, baseline: '', target: { text, isMet } });
}

export function reportRatio(
  measure: string,
  value: number,
  base: number,
  show: (value: number) => string,
  most?: number,
): void {
  report({
    measure,
    result: `${show(value)} (${(value / base).toFixed(2)}×)`,
    baseline: show(base),
    target: most ? { text: `at most ${most}×`, isMet: value <= most * base } : undefined,
  });
}
