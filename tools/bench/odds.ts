import { readFileSync } from 'node:fs';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import { DEFAULT_SETUP, PRESETS } from '#shared/minroob/match/setup.ts';
import { type Analysis, analyse } from '#shared/minroob/odds/odds.ts';
import type { PublicPosition } from '#shared/minroob/position/types.ts';
import { sceneOf } from '#shared/minroob/rules/game.ts';
import { MODES } from '#shared/minroob/rules/modes.ts';
import { drawSome, seededRandom } from '#shared/random.ts';
import { play } from '#shared/testing/games.ts';
import { range } from '#shared/values.ts';
import { parseRequest, positionOf } from '../engine/answer.ts';
import { LaunchError } from '../runtime/shell.ts';
import { check, ms, report } from './report.ts';

const BUDGET_MS = 1000;

interface Case {
  readonly position: PublicPosition;
  /** The true odds, where a file gives them. */
  readonly odds?: readonly (number | null)[];
}

/** A position after random clicks on safe cells, which leaves the scattered clues that are hardest. */
function scattered(n: number, mines: number, clicks: number): Case {
  const game = dealGame({ ...DEFAULT_SETUP, ...MODES.original, n, mines }, `odds ${clicks}`);
  const safe = range(n ** 3).filter((cell) => !game.start.mines.includes(cell));
  return { position: sceneOf(drawSome(safe, clicks, seededRandom('odds')).reduce(play, game)) };
}

function readCases(path: string): Case[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line, index) => {
      const request = parseRequest(line);
      const asked = typeof request !== 'string' && 'game' in request ? 'a review has no odds' : request;
      const position = typeof asked === 'string' ? asked : positionOf(asked);
      if (typeof position === 'string') throw new LaunchError(`${path}, line ${index + 1}: ${position}`);
      return { position, odds: JSON.parse(line).odds };
    });
}

function timeOdds({ position }: Case, triesExact: boolean): Analysis & { took: number } {
  const start = performance.now();
  const analysis = analyse(
    position,
    { clock: () => performance.now(), budgetMs: BUDGET_MS, random: seededRandom('') },
    triesExact,
  );
  if (!analysis.ok) throw new LaunchError('A position has no layout.');
  return { ...analysis.value, took: performance.now() - start };
}

function errorsOf(chances: readonly (number | null)[], truth: readonly (number | null)[]): number[] {
  return truth.flatMap((chance, cell) =>
    chance === null ? [] : [Math.abs(chance - (chances[cell] as number))],
  );
}

/** `MINROOB_ODDS_CASES` may name a file of engine requests, each with its true `odds`, to use instead of ours. */
export function benchOdds(): void {
  const file = process.env.MINROOB_ODDS_CASES;
  const own = (): Case[] =>
    PRESETS.flatMap(({ n, mines }) =>
      [0.05, 0.1, 0.2, 0.3].map((share) => scattered(n, mines, Math.round(share * n ** 3))),
    );
  const cases = file ? readCases(file) : own();
  const runs = cases.map((each) => timeOdds(each, true));
  const exact = runs.filter(
    ({ isExact, chances }, at) => isExact && Math.max(...errorsOf(chances, cases[at].odds ?? chances)) < 1e-6,
  );
  const quick = exact.filter(({ took }) => took <= 250).length;
  const summary = `${exact.length} of ${cases.length}; slowest ${ms(Math.max(...exact.map(({ took }) => took)))}`;
  report({ measure: `Odds exact within 1 s${file ? ', to 1e-6' : ''}`, result: summary, baseline: '' });
  report({ measure: '  of which within 250 ms', result: `${quick}`, baseline: '' });

  const errors = cases.flatMap((each, at) => {
    const truth = each.odds ?? (runs[at].isExact ? runs[at].chances : null);
    return truth ? [errorsOf(timeOdds(each, false).chances, truth)] : [];
  });
  const worst = Math.max(...errors.flat());
  const worstMean = Math.max(...errors.map((all) => all.reduce((a, b) => a + b, 0) / all.length));
  check('Estimates at 1 s, worst cell', worst.toFixed(4), 'at most 0.05', worst <= 0.05);
  check('  worst mean of a position', worstMean.toFixed(4), 'at most 0.01', worstMean <= 0.01);

  const huge = [
    [700, 300],
    [700, 1200],
    [2000, 1500],
    [4000, 1500],
  ].map(([mines, clicks]) => scattered(20, mines, clicks));
  const slowest = Math.max(...huge.map((each) => timeOdds(each, true).took));
  check('Scattered clues at 20³, slowest', ms(slowest), 'within the 1 s budget', slowest <= BUDGET_MS);
}
