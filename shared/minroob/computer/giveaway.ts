import { neighboursOf } from '../geometry/neighbours.ts';
import { type Analysis, analyse, type Effort } from '../odds/odds.ts';
import { MINE, type PublicView } from '../position/types.ts';

/** The chance that opening a cell leaves the other player a certain mine, or starts a flood for them. */
export function giveawayOf(view: PublicView, { solution }: Analysis, cell: number, effort: Effort): number {
  const around = neighboursOf(view.shape).counted[cell].map((other) => view.cells[other]);
  const found = around.filter((face) => face === MINE).length;
  let [giveaway, seen] = [0, 0];
  const weigh = (after: PublicView, isGiveaway: (analysis: Analysis) => boolean): void => {
    const analysis = analyse(after, effort);
    if (!analysis.ok || !analysis.value.solution || !solution) return;
    const share = Math.exp(analysis.value.solution.logLayouts - solution.logLayouts);
    seen += share;
    if (isGiveaway(analysis.value)) giveaway += share;
  };
  const showing = (face: number): PublicView => ({ ...view, cells: view.cells.with(cell, face) });

  const scores = [view.scores[0] + 1, view.scores[1]] as const;
  weigh({ ...showing(MINE), scores }, ({ chances }) => !view.rules.mineKeepsTurn && chances.includes(1));
  // The highest numbers are too rare to change a percentage.
  for (let face = found; face <= around.length && seen < 0.999; face++)
    weigh(showing(face), ({ chances }) => face === 0 || chances.includes(1));
  return seen > 0 ? giveaway / seen : 0;
}
