import { TOTAL } from '../clues/clue-id.ts';
import { type Known, type Remainder, type Shown, UNDECIDED } from '../clues/clues.ts';
import type { Deduction } from './deduction.ts';
import { deduceFrom, keeping, learn, remainderById } from './deduction.ts';
import type { Proof } from './proof.ts';

/** A step as a person would put it. */
export interface Argument extends Omit<Deduction, 'by'> {
  /** As the earlier steps leave them, with the total last. */
  readonly numbers: readonly Remainder[];
  /** Some of the numbers need all that the others allow, and the rest from their own cells. Null if it is not that simple. */
  readonly squeeze: { readonly more: readonly Remainder[]; readonly fewer: readonly Remainder[] } | null;
}

export function needsOf(numbers: readonly Remainder[]): number {
  return numbers.reduce((sum, { needs }) => sum + needs, 0);
}

/** Whether a cell counts for two of the numbers. */
export function isCountedTwice(numbers: readonly Remainder[], cell: number): boolean {
  return numbers.filter(({ possible }) => possible.includes(cell)).length > 1;
}

/** `more` needs so many mines beyond `fewer` that every cell which helps must be one, and none that hinders. */
function squeezes(
  more: readonly Remainder[],
  fewer: readonly Remainder[],
  { mines, safe }: Deduction,
): boolean {
  const gains = new Map<number, number>();
  for (const number of [...more, ...fewer])
    for (const cell of number.possible)
      gains.set(cell, (gains.get(cell) ?? 0) + (more.includes(number) ? 1 : -1));
  const most = [...gains.values()].reduce((sum, gain) => sum + Math.max(gain, 0), 0);
  return (
    needsOf(more) - needsOf(fewer) === most &&
    mines.every((cell) => (gains.get(cell) as number) > 0) &&
    safe.every((cell) => (gains.get(cell) as number) < 0)
  );
}

function argumentOf(position: Shown, known: Known, step: Deduction): Argument {
  const { by, mines, safe } = step;
  const numbers = by.map((id) => remainderById(position, known, id));
  // One against the others comes first: it is the easier to follow. The total always stands alone.
  const lone = numbers.filter(({ id }) => by.length > 1 && (id === TOTAL || !by.includes(TOTAL)));
  const sides = lone.map((one) => ({ more: [one], fewer: numbers.filter((other) => other !== one) }));
  const isPlain = ({ more }: { more: Remainder[] }): boolean => more[0].id !== TOTAL || safe.length === 0;
  const squeeze =
    [...sides, ...sides.map(({ more, fewer }) => ({ more: fewer, fewer: more }))].find(
      (side) => isPlain(side) && squeezes(side.more, side.fewer, step),
    ) ?? null;
  const told = squeeze ? [...squeeze.more, ...squeeze.fewer] : numbers;
  return {
    numbers: told.toSorted((a, b) => Number(a.id === TOTAL) - Number(b.id === TOTAL)),
    squeeze,
    mines,
    safe,
  };
}

/** A step that is told as making cells safe shows all that it makes safe, needed or not, and so with mines. */
export function argumentsOf(position: Shown, start: Known, proof: Proof): Argument[] {
  const known = start.slice();
  return proof.map((step) => {
    const needed = keeping(step, (cell) => known[cell] === UNDECIDED);
    const { by, mines, safe } = deduceFrom(position, known, step.by);
    const told = { mines: needed.mines.length > 0 ? mines : [], safe: needed.safe.length > 0 ? safe : [] };
    const argument = { ...argumentOf(position, known, needed), ...told };
    learn(known, { by, ...told });
    return argument;
  });
}
