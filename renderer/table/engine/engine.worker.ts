import { expose } from 'comlink';
import { chooseMove } from '#shared/minroob/computer/choose-move.ts';
import { hintFor, reasonFor, whyBetter } from '#shared/minroob/computer/hint.ts';
import { judge } from '#shared/minroob/computer/review.ts';
import type { Level } from '#shared/minroob/match/levels.ts';
import type { Verdict } from '#shared/minroob/match/verdict.ts';
import { analyse, type Effort, type Odds } from '#shared/minroob/odds/odds.ts';
import type { PublicPosition } from '#shared/minroob/position/types.ts';
import type { Advice } from '#shared/minroob/proofs/advice.ts';
import { type Purpose, slidesOf } from '#shared/minroob/slides/advice-slides.ts';
import type { Slide } from '#shared/minroob/slides/slide.ts';
import { hindsightOn, nextCall } from '#shared/puzzles/coaching.ts';
import { seededRandom } from '#shared/random.ts';
import { type Result, succeed } from '#shared/result.ts';

/** What cannot be proved this quickly would not be quick for a person either. */
const CERTAINTY_MS = 60;

function effort(budgetMs: number, seed = ''): Effort {
  return { clock: () => performance.now(), budgetMs, random: seededRandom(seed) };
}

function told(position: PublicPosition, advice: Result<Advice>, purpose: Purpose): Result<Slide[]> {
  return advice.ok ? succeed(slidesOf(position, advice.value, purpose)) : advice;
}

const engine = {
  move(position: PublicPosition, level: Level, seed: string): Result<{ cell: number; isCertain: boolean }> {
    const move = chooseMove(position, level, effort(800, seed));
    if (!move.ok) return move;
    const odds = analyse(position, effort(CERTAINTY_MS));
    return succeed({ cell: move.value, isCertain: odds.ok && odds.value.chances[move.value] === 1 });
  },
  hint: (position: PublicPosition, rulesOut: boolean): Result<Slide[]> =>
    told(position, hintFor(position, rulesOut), 'hint'),
  whyBetter: (position: PublicPosition, played: number, better: number, rulesOut: boolean): Result<Slide[]> =>
    told(position, whyBetter(position, played, better, rulesOut), 'reason'),
  reason: (position: PublicPosition, cell: number, rulesOut: boolean): Result<Slide[]> =>
    told(position, reasonFor(position, cell, rulesOut, effort(1000)), 'reason'),
  judge: (position: PublicPosition, cell: number): Result<Verdict> => judge(position, cell),
  nextCall: (position: PublicPosition): Result<Slide[]> => told(position, nextCall(position), 'hint'),
  hindsightOn,
  odds(position: PublicPosition): Result<Odds> {
    const analysis = analyse(position, { ...effort(1000), isPatient: true });
    return analysis.ok
      ? succeed({ chances: analysis.value.chances, isExact: analysis.value.isExact })
      : analysis;
  },
};

export type Engine = typeof engine;

expose(engine);
