// Independent regions are tied by one thing: their mines must add up to the mines that are left.
import type { Random } from '../../random.ts';
import type { Spread } from './region-table.ts';

/** The ways to put each possible number of mines, from `fewest` to `most`, in cells that touch no number. */
export function freeSpread(cells: number, fewest: number, most: number): Spread {
  const logs: number[] = [];
  for (let [mines, log] = [0, 0]; mines <= most; log += Math.log((cells - mines) / ++mines)) {
    if (mines >= fewest) logs.push(log);
  }
  return { fewest, logs };
}

/** Weights that sum to 1, with each mine's multiplied by e to the `tilt`, and the logarithm of their old sum. */
function tilted({ logs }: Spread, tilt: number): { weights: number[]; logSum: number } {
  const peak = logs.reduce((largest, log, at) => Math.max(largest, log + tilt * at), -Infinity);
  const weights = logs.map((log, at) => Math.exp(log + tilt * at - peak));
  const sum = weights.reduce((a, b) => a + b);
  return { weights: weights.map((weight) => weight / sum), logSum: peak + Math.log(sum) };
}

/** A tilt cancels out of every chance. One that makes `extra` typical keeps huge counts within a float's range. */
function tiltFor(spreads: readonly Spread[], extra: number): number {
  if (spreads.length <= 4 && spreads.every(({ logs }) => logs.length < 16)) return 0;
  let [low, high] = [-12, 12];
  for (let round = 0; round < 9; round++) {
    const tilt = (low + high) / 2;
    const means = spreads.map((spread) =>
      tilted(spread, tilt).weights.reduce((sum, weight, at) => sum + weight * at, 0),
    );
    if (means.reduce((a, b) => a + b) < extra) low = tilt;
    else high = tilt;
  }
  return (low + high) / 2;
}

/** How `mines` can be shared out among parts with the given spreads. */
export class Totals {
  /** The logarithm of the number of whole layouts: minus infinity if there is none. */
  readonly logLayouts: number;
  readonly #spreads: readonly Spread[];
  readonly #weights: readonly number[][];
  /** The mines beyond each part's fewest. */
  readonly #extra: number;
  /** `#later[i][k]`: the weight of the parts from `i` on having `k` extra mines together. */
  readonly #later: Float64Array[] = [];

  constructor(spreads: readonly Spread[], mines: number) {
    this.#spreads = spreads;
    this.#extra = spreads.reduce((left, { fewest }) => left - fewest, mines);
    const tilt = tiltFor(spreads, this.#extra);
    const parts = spreads.map((spread) => tilted(spread, tilt));
    this.#weights = parts.map(({ weights }) => weights);
    this.#later[spreads.length] = Float64Array.of(1);
    for (let part = spreads.length - 1; part >= 0; part--)
      this.#later[part] = this.#joined(this.#later[part + 1], part);
    const logSums = parts.reduce((sum, { logSum }) => sum + logSum, 0);
    this.logLayouts = Math.log(this.#later[0][this.#extra] ?? 0) + logSums - tilt * this.#extra;
  }

  /** For each part, the chance of each of its totals. */
  chances(): number[][] {
    const whole = this.#later[0][this.#extra];
    let earlier: Float64Array = Float64Array.of(1);
    return this.#weights.map((weights, part) => {
      const later = this.#later[part + 1];
      const chances = weights.map((weight, own) => {
        const rest = this.#extra - own;
        let others = 0;
        for (
          let before = Math.max(rest - later.length + 1, 0);
          before <= Math.min(rest, earlier.length - 1);
          before++
        ) {
          others += earlier[before] * later[rest - before];
        }
        return (weight * others) / whole;
      });
      earlier = this.#joined(earlier, part);
      return chances;
    });
  }

  /** Each part's total in one layout drawn evenly from all. */
  sample(random: Random): number[] {
    let left = this.#extra;
    return this.#weights.map((weights, part) => {
      const later = this.#later[part + 1];
      let [lot, chosen] = [random.fraction() * this.#later[part][left], 0];
      for (
        let own = Math.max(left - later.length + 1, 0);
        own < weights.length && own <= left && lot >= 0;
        own++
      ) {
        const weight = weights[own] * later[left - own];
        if (weight > 0) chosen = own;
        lot -= weight;
      }
      left -= chosen;
      return this.#spreads[part].fewest + chosen;
    });
  }

  #joined(others: Float64Array, part: number): Float64Array {
    const weights = this.#weights[part];
    const joined = new Float64Array(Math.min(others.length + weights.length - 1, this.#extra + 1));
    for (let own = 0; own < weights.length; own++) {
      const reach = Math.min(others.length, joined.length - own);
      for (let at = 0; at < reach; at++) joined[own + at] += weights[own] * others[at];
    }
    return joined;
  }
}
