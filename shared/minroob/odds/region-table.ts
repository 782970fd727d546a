import type { Random } from '../../random.ts';
import { range } from '../../values.ts';
import { type Budget, spend } from './budget.ts';
import { LARGEST_GROUP } from './constraints.ts';
import { MINE_BITS, MINE_MASK, type Sweep } from './sweep.ts';

/** `CHOOSE[n][k]`: the ways to put k mines in a group of n cells. */
export const CHOOSE: readonly (readonly number[])[] = range(LARGEST_GROUP + 1).map((n) => {
  const row = [1];
  for (let k = 1; k <= n; k++) row.push((row[k - 1] * (n - k + 1)) / k);
  return row;
});

/** Weights by number of mines: `logs[i]` is the logarithm of the weight of `fewest + i`. */
export interface Spread {
  readonly fewest: number;
  readonly logs: readonly number[];
}

/** Counts a region's layouts by their number of mines, and from that gives chances and samples. */
export class RegionTable {
  readonly #sweep: Sweep;
  readonly #sizes: readonly number[];
  /** Per node: the fewest mines on the way from it to the end, and where its counts start in `#ways`. */
  readonly #fewest: Int32Array;
  readonly #offset: Int32Array;
  /** Per node and number of mines still to come, the ways to finish; each step's are divided by its `#scale`. */
  #ways = new Float64Array(0);
  readonly #scale: number[] = [];

  private constructor(sweep: Sweep, sizes: readonly number[]) {
    this.#sweep = sweep;
    this.#sizes = sizes;
    const { order, firstNode, firstEdge, edges } = sweep;
    const last = firstNode[order.length];
    const most = new Int32Array(last + 1);
    this.#fewest = new Int32Array(last + 1).fill(0xffff, 0, last);
    for (let node = last - 1; node >= 0; node--) {
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const target = edges[edge] >> MINE_BITS;
        this.#fewest[node] = Math.min(this.#fewest[node], this.#fewest[target] + (edges[edge] & MINE_MASK));
        most[node] = Math.max(most[node], most[target] + (edges[edge] & MINE_MASK));
      }
    }
    this.#offset = new Int32Array(last + 2);
    for (let node = 0; node <= last; node++)
      this.#offset[node + 1] = this.#offset[node] + most[node] - this.#fewest[node] + 1;
  }

  /** Null if it does not fit the budget, which also pays for a later call of `expectations`. */
  static count(sweep: Sweep, sizes: readonly number[], budget: Budget): RegionTable | null {
    const table = new RegionTable(sweep, sizes);
    const entries = table.#offset[table.#offset.length - 1];
    return spend(budget, 2 * entries) && table.#fill(entries, budget) ? table : null;
  }

  #fill(entries: number, budget: Budget): boolean {
    const { order, firstNode, firstEdge, edges } = this.#sweep;
    const [fewest, offset] = [this.#fewest, this.#offset];
    const ways = new Float64Array(entries);
    this.#ways = ways;
    ways[entries - 1] = 1;
    for (let step = order.length - 1; step >= 0; step--) {
      const choose = CHOOSE[this.#sizes[order[step]]];
      for (let node = firstNode[step]; node < firstNode[step + 1]; node++) {
        for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          const target = edges[edge] >> MINE_BITS;
          const mines = edges[edge] & MINE_MASK;
          const shift = offset[node] - fewest[node] + mines + fewest[target] - offset[target];
          for (let at = offset[target]; at < offset[target + 1]; at++)
            ways[at + shift] += choose[mines] * ways[at];
        }
      }
      const [from, to] = [offset[firstNode[step]], offset[firstNode[step + 1]]];
      let largest = 0;
      for (let at = from; at < to; at++) largest = Math.max(largest, ways[at]);
      for (let at = from; at < to; at++) ways[at] /= largest;
      this.#scale[step] = largest;
      if (to - from > 1000 && !spend(budget, 0)) return false;
    }
    return true;
  }

  /** How many layouts have each number of mines. */
  get layouts(): Spread {
    const logScale = this.#scale.reduce((sum, scale) => sum + Math.log(scale), 0);
    return {
      fewest: this.#fewest[0],
      logs: Array.from(this.#ways.subarray(0, this.#offset[1]), (ways) => Math.log(ways) + logScale),
    };
  }

  /** For each group the chance that one of its cells is a mine, given the chance of each total in `layouts`. */
  expectations(chanceOfTotal: readonly number[]): number[] {
    const { order, firstNode, firstEdge, edges } = this.#sweep;
    const [fewest, offset, ways] = [this.#fewest, this.#offset, this.#ways];
    // Times `ways`, this is the chance of passing a node with so many mines still to come.
    const reach = new Float64Array(ways.length);
    for (const [at, chance] of chanceOfTotal.entries()) reach[at] = chance > 0 ? chance / ways[at] : 0;
    const chances: number[] = new Array(order.length);
    for (const [step, group] of order.entries()) {
      const size = this.#sizes[group];
      let [mined, safe] = [0, 0];
      for (let node = firstNode[step]; node < firstNode[step + 1]; node++) {
        for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          const target = edges[edge] >> MINE_BITS;
          const mines = edges[edge] & MINE_MASK;
          const shift = offset[node] - fewest[node] + mines + fewest[target] - offset[target];
          const factor = CHOOSE[size][mines] / this.#scale[step];
          let chance = 0;
          for (let at = offset[target]; at < offset[target + 1]; at++) {
            reach[at] += factor * reach[at + shift];
            chance += factor * reach[at + shift] * ways[at];
          }
          mined += chance * mines;
          safe += chance * (size - mines);
        }
      }
      chances[group] = shareOf(mined, safe);
    }
    return chances;
  }

  /** Writes the mines of each group, for one layout drawn evenly from those with `total` mines. */
  sample(total: number, random: Random, groups: readonly number[], into: Int32Array): void {
    const { order, firstEdge, edges } = this.#sweep;
    const [fewest, offset, ways] = [this.#fewest, this.#offset, this.#ways];
    let [node, left] = [0, total];
    for (let step = 0; step < order.length; step++) {
      const choose = CHOOSE[this.#sizes[order[step]]];
      let chosen = edges[firstEdge[node]];
      if (firstEdge[node + 1] - firstEdge[node] > 1) {
        let lot = random.fraction() * ways[offset[node] + left - fewest[node]] * this.#scale[step];
        for (let edge = firstEdge[node]; edge < firstEdge[node + 1] && lot >= 0; edge++) {
          const target = edges[edge] >> MINE_BITS;
          const at = offset[target] + left - (edges[edge] & MINE_MASK) - fewest[target];
          if (at < offset[target] || at >= offset[target + 1] || ways[at] === 0) continue;
          chosen = edges[edge];
          lot -= choose[chosen & MINE_MASK] * ways[at];
        }
      }
      into[groups[order[step]]] = chosen & MINE_MASK;
      left -= chosen & MINE_MASK;
      node = chosen >> MINE_BITS;
    }
  }
}

/** The share of `mined`, which rounding never turns into a certainty. */
export function shareOf(mined: number, safe: number): number {
  return safe === 0 ? 1 : Math.min(mined / (mined + safe), 1 - Number.EPSILON);
}
