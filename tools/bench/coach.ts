import { duel } from '#shared/minroob/computer/duel.ts';
import { hintFor } from '#shared/minroob/computer/hint.ts';
import { oddsCauseOf } from '#shared/minroob/computer/odds-cause.ts';
import { unopenedCells } from '#shared/minroob/computer/picking.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { DEFAULT_SETUP } from '#shared/minroob/match/setup.ts';
import { analyseWithFixedWork } from '#shared/minroob/odds/fixed-work.ts';
import { STANDARD_RULES } from '#shared/minroob/position/types.ts';
import { lineOf } from '#shared/minroob/rules/game.ts';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import { STARTS } from '#shared/minroob/rules/modes.ts';
import { seededRandom } from '#shared/random.ts';
import { range } from '#shared/values.ts';
import { check, ms, percentile, report } from './report.ts';

const GAMES = 200;

/** How often the reason given for a cell's odds leads to them by itself, over all positions of Hard against Hard. */
export function benchCoach(): void {
  const told = { cells: 0, enough: 0, numbers: [0, 0, 0] };
  const hintTimes: number[] = [];
  for (const game of range(GAMES)) {
    const random = seededRandom(`coach ${game}`);
    const start = dealGame(
      { ...DEFAULT_SETUP, start: STARTS[game % 2], rules: STANDARD_RULES },
      `coach ${game}`,
    );
    const line = lineOf(duel(start, ['hard', 'hard'], { clock: () => 0, budgetMs: 1, random }));
    for (const ply of line.steps.keys()) {
      const position = sceneAt(line, ply);
      const odds = analyseWithFixedWork(position, random);
      if (!odds.ok) throw new Error('A played position has no odds.');
      for (const cell of unopenedCells(position).filter(
        (each) => Number(odds.value.chances[each]) % 1 !== 0,
      )) {
        const cause = oddsCauseOf(position, odds.value, cell, true);
        if (cause.kind === 'untouched') continue;
        told.cells++;
        if (cause.kind === 'many') continue;
        told.enough++;
        told.numbers[cause.steps.length - 1]++;
      }
      if (game >= 10) continue;
      const before = performance.now();
      hintFor(position, true);
      hintTimes.push(performance.now() - before);
    }
  }
  const share = (count: number): string => `${((100 * count) / told.cells).toFixed(1)}%`;
  check(
    'Odds beside a number that are explained',
    `${share(told.enough)} of ${told.cells}`,
    '95%',
    told.enough >= 0.95 * told.cells,
  );
  report({
    measure: '  by one, two and three numbers',
    result: told.numbers.map(share).join(', '),
    baseline: '',
  });
  report({ measure: 'A hint, 95th percentile', result: ms(percentile(hintTimes, 0.95)), baseline: '' });
}
