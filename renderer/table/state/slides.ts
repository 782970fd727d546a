import { isOnCell, type Remainder, TOTAL } from '#shared/minroob/clues/clues.ts';
import type { Marks } from '#shared/minroob/position/marks.ts';
import { NO_MARKS } from '#shared/minroob/position/marks.ts';
import type { Advice } from '#shared/minroob/proofs/advice.ts';
import type { Argument } from '#shared/minroob/proofs/argument.ts';

/** One picture of an explanation. */
export interface Slide {
  readonly advice: Advice;
  /** Where to look, a step of a proof, the reasons for a guess, or the cell itself. */
  readonly topic: 'look' | Argument | 'weigh' | 'cell';
  /** Numbers that are only lit. */
  readonly lit: readonly number[];
  /** Numbers that are lettered, with their cells. */
  readonly compared: readonly Remainder[];
  readonly ringed: readonly number[];
  /** A cell that is spoken of as the other choice. */
  readonly rival?: number;
  /** What the steps have decided so far. It stands in for the player's own marks, which may be wrong. */
  readonly marks: Marks;
  /** All that it is about, the numbers first. */
  readonly cells: readonly number[];
  readonly cursor?: number;
}

function onBoard(numbers: readonly Remainder[]): Remainder[] {
  return numbers.filter(({ id }) => id !== TOTAL);
}

function cellsAround(numbers: readonly Remainder[]): number[] {
  return [...numbers.filter(isOnCell).map(({ id }) => id), ...numbers.flatMap(({ possible }) => possible)];
}

function marksAfter(steps: readonly Argument[]): Marks {
  return { mine: steps.flatMap(({ mines }) => mines), safe: steps.flatMap(({ safe }) => safe) };
}

/** A hint says where to look, then why, and names its cell last. A reason has its cell ringed throughout. */
export function slidesOf(advice: Advice, purpose: 'hint' | 'reason'): Slide[] {
  const { cell } = advice;
  const asked = purpose === 'reason' ? [cell] : [];
  const slide = (topic: Slide['topic'], parts: Partial<Slide>): Slide => {
    const { compared = [], ringed = asked, marks = NO_MARKS, cells = [] } = parts;
    return {
      advice,
      topic,
      lit: [],
      ...parts,
      compared,
      ringed,
      marks,
      cells: [...cellsAround(compared), ...cells, ...ringed],
    };
  };
  const look = (numbers: readonly Remainder[]): Slide[] =>
    purpose === 'hint' && numbers.length > 0
      ? [
          slide('look', {
            lit: [...new Set(numbers.filter(isOnCell).map(({ id }) => id))],
            cells: cellsAround(numbers),
          }),
        ]
      : [];
  const answer = { ringed: [cell], cursor: cell };

  if (advice.kind === 'counted') return [slide('cell', answer)];
  if (advice.kind === 'shrewd') {
    const rival = advice.likeliest.cell;
    return [slide('weigh', { rival, cells: [rival] }), slide('cell', { ...answer, rival, cells: [rival] })];
  }
  if (advice.kind === 'chance') {
    const compared = advice.numbers;
    const weigh = purpose === 'hint' && compared.length > 0 ? [slide('weigh', { compared })] : [];
    return [...look(compared), ...weigh, slide('cell', { ...answer, compared })];
  }

  const { steps } = advice;
  const reasoning = steps.map((step, at) => {
    const isLast = at === steps.length - 1;
    return slide(step, {
      compared: onBoard(step.numbers),
      marks: marksAfter(steps.slice(0, isLast ? at : at + 1)),
      cells: isLast ? [] : [...step.mines, ...step.safe],
    });
  });
  const last = reasoning[reasoning.length - 1];
  if (purpose === 'reason') return reasoning.with(-1, { ...last, cursor: cell });
  return [
    ...look(onBoard(steps.flatMap(({ numbers }) => numbers))),
    ...reasoning,
    slide('cell', { ...answer, compared: last.compared, marks: last.marks }),
  ];
}
