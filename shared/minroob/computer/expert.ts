import { drawSome, type Random } from '../../random.ts';
import type { Analysis, Effort } from '../odds/odds.ts';
import { minesLeft, type PublicPosition } from '../position/types.ts';
import { solveEndgame } from './endgame.ts';
import { drawLayouts } from './layouts.ts';
import { LookAhead, NARROW } from './look-ahead.ts';
import { highest, unopenedCells } from './picking.ts';

/** With fewer layouts than this, looking ahead is more noise than sense. */
const FEWEST_LAYOUTS = 150;
const MOST_FACES = 20_000_000;
const LARGEST_ENDGAME = 24;
const ENDGAME_MOVES_PER_MS = 15;

/** Work that takes somewhat less than a millisecond on a modest machine. */
const MINES_DRAWN_PER_MS = 1400;
const WORK_PER_MS = 16_000;

/** Makes the start of a Classic game about as good for Expert as it proves to be against Hard. */
const EDGE = 0.07;
/** With so few layouts missing, a wide search finds little that is not there. */
const ALL_BUT_FEW = 1.1;

/** Each round gives fewer moves a larger share of the layouts that the budget allows. */
const ROUNDS = [
  { moves: 48, share: 1 / 6, breadth: NARROW },
  { moves: 10, share: 1, breadth: NARROW },
  { moves: 3, share: 1, breadth: { replies: 2, followUps: 1 } },
];

/** With every layout at hand there is no noise to beat down, so the rounds search wider instead. */
const ROUNDS_OVER_ALL = [
  { moves: 48, share: 1 / 6, breadth: NARROW },
  { moves: 16, share: 1, breadth: NARROW },
  { moves: 12, share: 1, breadth: { replies: 4, followUps: 1 } },
  { moves: 8, share: 1, breadth: { replies: 3, followUps: 8 } },
  { moves: 5, share: 1, breadth: { replies: 6, followUps: 24 } },
];

interface Weighed {
  readonly cell: number;
  readonly value: number;
}

/** The likeliest mines, the safest cells, which may give nothing away, and some of the rest. */
export function candidatesOf(position: PublicPosition, { chances }: Analysis, random: Random): number[] {
  const all = unopenedCells(position);
  const cells = drawSome(all, all.length, random).sort(
    (a, b) => (chances[b] as number) - (chances[a] as number),
  );
  const third = ROUNDS[0].moves / 3;
  if (cells.length <= 3 * third) return cells;
  return [
    ...cells.slice(0, third),
    ...cells.slice(-third),
    ...drawSome(cells.slice(third, -third), third, random),
  ];
}

/**
 * The most promising moves, the best first; null where the odds are not exact or the cube is too
 * large. The work follows from the budget, so one seed gives one answer; the clock only cuts a slow machine short.
 */
export function weighMoves(
  position: PublicPosition,
  analysis: Analysis,
  effort: Effort,
  until: number,
): Weighed[] | null {
  const { clock, budgetMs, random } = effort;
  const { constraints, solution } = analysis;
  const costPerLayout = minesLeft(position) + 8 + position.cells.length / 40;
  const wanted = Math.floor(
    Math.min((MINES_DRAWN_PER_MS * budgetMs) / costPerLayout, MOST_FACES / position.cells.length),
  );
  if (!solution || wanted < FEWEST_LAYOUTS || Math.exp(solution.logLayouts) === Infinity) return null;
  const drawUntil = (clock() + until) / 2;
  const layouts = drawLayouts(position, constraints, solution, wanted, random, () => clock() > drawUntil);
  if (layouts.count < FEWEST_LAYOUTS && layouts.standsFor > 1) return null;

  let cells = candidatesOf(position, analysis, random);
  if (layouts.standsFor === 1 && layouts.count <= LARGEST_ENDGAME) {
    let moves = 0;
    const exact = solveEndgame(
      position,
      layouts,
      () => ++moves > ENDGAME_MOVES_PER_MS * budgetMs || clock() > drawUntil,
    );
    // Of the moves that are best against best play, the look-ahead picks the one that a greedy opponent fares worst against.
    if (exact) cells = highest([...exact.keys()], (cell) => exact.get(cell) as number);
  }

  const lookAhead = new LookAhead(
    position,
    analysis,
    layouts,
    EDGE,
    (work) => work > WORK_PER_MS * budgetMs || clock() > until,
  );
  let weighed: Weighed[] | null = null;
  for (const { moves, share, breadth } of layouts.standsFor < ALL_BUT_FEW ? ROUNDS_OVER_ALL : ROUNDS) {
    const count = Math.min(Math.ceil(wanted * share), layouts.count);
    const round = cells
      .slice(0, moves)
      .map((cell) => ({ cell, value: lookAhead.worthOf(cell, count, breadth) }))
      .filter(({ value }) => !Number.isNaN(value));
    // Each round takes the last one's best first, so even one that is cut short improves on it.
    if (round.length < Math.min(3, cells.length)) break;
    weighed = round.sort((a, b) => b.value - a.value);
    cells = weighed.map(({ cell }) => cell);
  }
  return weighed;
}
