import { type ClueId, isCell, TOTAL } from '#shared/minroob/clues/clue-id.ts';
import type { Remainder } from '#shared/minroob/clues/clues.ts';
import type { Marks } from '#shared/minroob/position/marks.ts';
import { NO_MARKS } from '#shared/minroob/position/marks.ts';
import { MINE } from '#shared/minroob/position/types.ts';
import type { Advice, MoveComparison } from '#shared/minroob/proofs/advice.ts';
import type { Argument } from '#shared/minroob/proofs/argument.ts';
import { positionShowing } from '#shared/minroob/proofs/prospect.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';

export type ComparisonTopic = 'both' | 'worse' | 'suppose' | 'run' | 'better' | 'verdict';

/** One picture of an explanation. */
export interface Slide {
  readonly advice: Advice;
  /** Where to look, a step of a proof, the numbers behind a guess, the cell itself, or a part of a comparison. */
  readonly topic: 'look' | Argument | 'weigh' | 'cell' | ComparisonTopic;
  /** Numbers that are only lit. */
  readonly lit: readonly ClueId[];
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
  /** Cells that are only washed with light. */
  readonly glowing?: readonly number[];
  /** The board shows this cell as opened, though it is not. */
  readonly supposed?: { readonly cell: number; readonly face: number };
}

function onBoard(numbers: readonly Remainder[]): Remainder[] {
  return numbers.filter(({ id }) => id !== TOTAL);
}

function cellsAround(numbers: readonly Remainder[]): number[] {
  return [...numbers.map(({ id }) => id).filter(isCell), ...numbers.flatMap(({ possible }) => possible)];
}

function marksAfter(steps: readonly Argument[]): Marks {
  return { mine: steps.flatMap(({ mines }) => mines), safe: steps.flatMap(({ safe }) => safe) };
}

type MakeSlide = (topic: Slide['topic'], parts: Partial<Slide>) => Slide;

/** The last step leaves its own cells unmarked, for the player to see. */
function proofSlides(steps: readonly Argument[], slide: MakeSlide): Slide[] {
  return steps.map((step, at) => {
    const isLast = at === steps.length - 1;
    return slide(step, {
      compared: onBoard(step.numbers),
      marks: marksAfter(steps.slice(0, isLast ? at : at + 1)),
      cells: isLast ? [] : [...step.mines, ...step.safe],
    });
  });
}

/** Both moves; what the worse one risks, played out; what the better one does; and the reason. */
function comparisonSlides({ worse, better, reason, risk, steps }: MoveComparison, slide: MakeSlide): Slide[] {
  const both = { rival: worse.cell, ringed: [better.cell], cells: [worse.cell] };
  const verdict = slide('verdict', { ...both, cursor: better.cell });
  if (reason === 'certain') return [slide('both', both), ...proofSlides(steps, slide), verdict];
  if (!worse.outcomes || !better.outcomes) return [slide('both', both), verdict];

  const supposing: MakeSlide = (topic, parts) =>
    slide(topic, {
      ringed: [],
      ...parts,
      rival: worse.cell,
      supposed: { cell: worse.cell, face: risk?.face ?? 0 },
    });
  const certain = {
    marks: { mine: risk?.certain ?? [], safe: [] },
    cells: [worse.cell, ...(risk?.certain ?? [])],
  };
  return [
    slide('both', both),
    slide('worse', { ...both, cursor: worse.cell }),
    ...(risk ? [supposing('suppose', certain)] : []),
    ...(risk?.certain.length ? [...proofSlides(steps, supposing), supposing('run', certain)] : []),
    slide('better', { ...both, cursor: better.cell }),
    verdict,
  ];
}

/** A hint says where to look, then why, and names its cell last. A reason has its cell ringed throughout. */
export function slidesOf(advice: Advice, purpose: 'hint' | 'reason'): Slide[] {
  const { cell } = advice;
  const asked = purpose === 'reason' ? [cell] : [];
  const slide: MakeSlide = (topic, parts) => {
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
  const look = (numbers: readonly Remainder[]): Slide =>
    slide('look', {
      lit: [...new Set(numbers.map(({ id }) => id))],
      cells: cellsAround(numbers),
    });
  const answer = { ringed: [cell], cursor: cell };

  if (advice.kind === 'counted') return [slide('cell', answer)];
  if (advice.kind === 'misclaimed') return [slide('cell', { ...answer, compared: [advice.number] })];
  if (advice.kind === 'compared') return comparisonSlides(advice, slide);
  if (advice.kind === 'chance') {
    const { cause } = advice;
    if (cause.kind === 'untouched') return [slide('cell', { ...answer, glowing: cause.cells })];
    const { numbers } = cause;
    const told = numbers.map((_, at) => slide('cell', { ...answer, compared: numbers.slice(0, at + 1) }));
    return purpose === 'hint' ? [look(numbers), slide('weigh', { compared: numbers }), ...told] : told;
  }

  const reasoning = proofSlides(advice.steps, slide);
  const last = reasoning[reasoning.length - 1];
  if (purpose === 'reason') return reasoning.with(-1, { ...last, cursor: cell });
  const read = onBoard(advice.steps.flatMap(({ numbers }) => numbers));
  return [
    ...(read.length > 0 ? [look(read)] : []),
    ...reasoning,
    slide('cell', { ...answer, compared: last.compared, marks: last.marks }),
  ];
}

/** The position that a slide shows. */
export function sceneOn(scene: Scene, slide: Slide | undefined): Scene {
  if (!slide?.supposed) return scene;
  const { cell, face } = slide.supposed;
  return {
    ...positionShowing(scene, cell, face),
    owners: scene.owners.with(cell, face === MINE ? scene.turn : null),
  };
}
