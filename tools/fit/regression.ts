import { logistic } from '#shared/minroob/computer/win-model.ts';
import { range } from '#shared/values.ts';

export interface Example {
  readonly terms: readonly number[];
  /** 1 for a win, 0 for a loss, a half for a draw. */
  readonly result: number;
}

const ROUNDS = 10;
/** Keeps the weights of terms that say nearly the same from growing against each other. */
const RIDGE = 0.1;

/** Solves equations whose rows end in their right-hand side. The matrix is positive definite, so it needs no pivots. */
function solved(rows: readonly number[][]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      for (const column of row.keys()) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row[rows.length] / row[at]);
}

/** The weights under which the results are likeliest, by Newton's method. */
export function fitLogistic(examples: readonly Example[]): number[] {
  const size = examples[0].terms.length;
  let weights = range(size).map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const rows = weights.map((weight, at) => [
      ...range(size).map((column) => (column === at ? RIDGE : 0)),
      -RIDGE * weight,
    ]);
    for (const { terms, result } of examples) {
      const chance = logistic(terms, weights);
      for (let at = 0; at < size; at++) {
        const slope = chance * (1 - chance) * terms[at];
        for (let column = 0; column < size; column++) rows[at][column] += slope * terms[column];
        rows[at][size] += (result - chance) * terms[at];
      }
    }
    const change = solved(rows);
    weights = weights.map((weight, at) => weight + change[at]);
  }
  return weights;
}
