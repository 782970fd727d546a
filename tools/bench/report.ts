import { Emitter } from '#shared/observable.ts';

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

/** Hears every figure that is printed. */
export const reports = new Emitter<Figure>();

const NUMBER = /\d+(?:\.\d+)?/g;

/** The first run's text, with each number in it the median of that number over the runs. */
function medianText(texts: readonly string[]): string {
  const runs = texts.map((text) => text.match(NUMBER) ?? []);
  let at = 0;
  return texts[0].replace(NUMBER, () => {
    const place = at++;
    return `${median(runs.flatMap((numbers) => numbers[place] ?? []).map(Number))}`;
  });
}

/** One figure from its runs. Its target is met if most of them met it. */
export function medianFigure(runs: readonly Figure[]): Figure {
  const [{ measure, target }] = runs;
  const isMet = runs.filter((run) => run.target?.isMet).length > runs.length / 2;
  return {
    measure,
    result: medianText(runs.map(({ result }) => result)),
    baseline: medianText(runs.map(({ baseline }) => baseline)),
    target: target && { ...target, isMet },
  };
}

export function report(figure: Figure): void {
  const { measure, result, baseline, target } = figure;
  reports.emit(figure);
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
