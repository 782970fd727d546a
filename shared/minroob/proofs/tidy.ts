// Takes out of a proof every step, number and cell that its conclusion can do without.
import type { ClueId } from '../clues/clue-id.ts';
import type { Known, Shown } from '../clues/clues.ts';
import type { Deduction, Width } from './deduction.ts';
import { cellsOf, deduceFrom, keeping, learn } from './deduction.ts';

/** A proof's numbers, step by step. */
type Outline = readonly (readonly ClueId[])[];

/** The steps with all that each forces, up to the one that decides `cell`. Null if none does. */
function follow(position: Shown, start: Known, outline: Outline, cell: number): Deduction[] | null {
  const known = start.slice();
  const steps: Deduction[] = [];
  for (const by of outline) {
    const step = deduceFrom(position, known, by);
    steps.push(step);
    if (cellsOf(step).includes(cell)) return steps;
    learn(known, step);
  }
  return null;
}

/** With a step less, with a number less, or with one step read as part of a later one. */
function* simplerThan(outline: Outline, width: Width): Generator<Outline> {
  for (const at of outline.keys()) yield outline.toSpliced(at, 1);
  for (const [at, by] of outline.entries())
    for (const dropped of by.length > 1 ? by.keys() : []) yield outline.with(at, by.toSpliced(dropped, 1));
  for (const [later, by] of outline.entries()) {
    for (const [at, earlier] of outline.slice(0, later).entries()) {
      const joined = [...new Set([...by, ...earlier])];
      if (joined.length <= width) yield outline.with(later, joined).toSpliced(at, 1);
    }
  }
}

function holds(position: Shown, start: Known, steps: readonly Deduction[]): boolean {
  const known = start.slice();
  return steps.every((step) => {
    const forced = new Set(cellsOf(deduceFrom(position, known, step.by)));
    learn(known, step);
    return cellsOf(step).every((cell) => forced.has(cell));
  });
}

function simplest(
  position: Shown,
  start: Known,
  steps: Deduction[],
  cell: number,
  width: Width,
): Deduction[] {
  for (const outline of simplerThan(
    steps.map(({ by }) => by),
    width,
  )) {
    const simpler = follow(position, start, outline, cell);
    if (simpler) return simplest(position, start, simpler, cell, width);
  }
  return steps;
}

export function tidied(
  position: Shown,
  start: Known,
  rough: readonly Deduction[],
  cell: number,
  width: Width,
): Deduction[] {
  const outline = rough.map(({ by }) => by);
  let steps = simplest(position, start, follow(position, start, outline, cell) as Deduction[], cell, width);
  steps = steps.with(
    -1,
    keeping(steps[steps.length - 1], (each) => each === cell),
  );
  // From the end, since a cell that a later step gives up may be all that an earlier one was for.
  for (let at = steps.length - 2; at >= 0; at--) {
    for (const dropped of cellsOf(steps[at])) {
      const fewer = steps.with(
        at,
        keeping(steps[at], (each) => each !== dropped),
      );
      if (holds(position, start, fewer)) steps = fewer;
    }
  }
  return steps;
}
