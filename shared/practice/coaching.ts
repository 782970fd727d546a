// What the player of an exercise is told. A move is judged on what shows, so luck has no part in it.
import type { ClueId } from '../minroob/clues/clue-id.ts';
import { type Clue, clueOf, remainderOf } from '../minroob/clues/clues.ts';
import { type Appraisal, appraise } from '../minroob/computer/appraisal.ts';
import { likeliestCells } from '../minroob/computer/choose-move.ts';
import { adviceOn } from '../minroob/computer/hint.ts';
import { certainMines } from '../minroob/computer/model-input.ts';
import { compareMoves } from '../minroob/computer/move-comparison.ts';
import { unopenedCells } from '../minroob/computer/picking.ts';
import { easiestMine, gradeOf } from '../minroob/computer/review.ts';
import { isMistake } from '../minroob/match/verdict.ts';
import type { Odds } from '../minroob/odds/odds.ts';
import type { PublicPosition } from '../minroob/position/types.ts';
import { type MoveComparison, provedMine, shownKnown } from '../minroob/proofs/advice.ts';
import { tellsNothing } from '../minroob/proofs/prospect.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import { slidesOf } from '../minroob/slides/advice-slides.ts';
import { comparisonSlides, sparingSlides } from '../minroob/slides/comparison-slides.ts';
import { proofSlides } from '../minroob/slides/proof-slides.ts';
import { type Sentence, type Slide, slideOf } from '../minroob/slides/slide.ts';
import { type Result, succeed } from '../result.ts';
import { type Exercise, lineOfExercise } from './exercise.ts';
import { INTROS } from './intros.ts';
import type { OwnMistake } from './rounds.ts';
import { isShort, showsGiveaway } from './sift.ts';

/** A player's own mistake is worth a somewhat longer proof than a position that was cut for them. */
const MOST_OWN_STEPS = 4;

export interface Setting {
  /** The cell that was played, or the likeliest where that is the trap. */
  readonly dashed: number | null;
  /** Restraint is about what a move gives away, so the odds are given. */
  readonly odds: Odds | null;
  /** At the first level, the numbers that lead to the answer. */
  readonly lit: readonly ClueId[];
  /** What an exercise that teaches says first. */
  readonly slides: readonly Slide[];
}

export interface Marking {
  readonly isRight: boolean;
  readonly slides: readonly Slide[];
}

function appraised<Value>(
  exercise: Exercise,
  use: (position: PublicPosition, appraisal: Appraisal) => Value,
): Result<Value> {
  const position = sceneAt(lineOfExercise(exercise), 0);
  const appraisal = appraise(position);
  return appraisal.ok ? succeed(use(position, appraisal.value)) : appraisal;
}

function dashedIn(
  exercise: Exercise | OwnMistake,
  position: PublicPosition,
  { analysis }: Appraisal,
): number | null {
  if ('played' in exercise) return exercise.played;
  return exercise.skill === 'restraint' ? likeliestCells(position, analysis)[0] : null;
}

function numbersBehind(position: PublicPosition, { analysis, best }: Appraisal): ClueId[] {
  const cell = certainMines(analysis).length > 0 ? easiestMine(position, analysis) : best;
  const slides = slidesOf(position, adviceOn(position, analysis, cell, true), 'hint');
  return [...slides[0].lit];
}

export function settingOf(exercise: Exercise | OwnMistake): Result<Setting> {
  return appraised(exercise, (position, appraisal) => {
    const dashed = dashedIn(exercise, position, appraisal);
    const { chances, isExact } = appraisal.analysis;
    const intro = INTROS.find(({ id }) => id === exercise.id);
    const known = shownKnown(position, true);
    const compared = (intro?.lettered ?? []).map((id) => remainderOf(clueOf(position, id) as Clue, known));
    const [first, second] = [0, 1].map((at) => ({ lettered: [at], hasFigures: false }));
    const quotes =
      compared.length > 0
        ? { first, second, firstNeeds: compared[0].needs, secondNeeds: compared[1].needs }
        : undefined;
    return {
      dashed,
      lit:
        'level' in exercise && exercise.level === 0 && dashed === null
          ? numbersBehind(position, appraisal)
          : [],
      odds: exercise.skill === 'restraint' ? { chances, isExact } : null,
      slides: intro
        ? [
            slideOf(
              [intro.id.endsWith('-1') && { key: 'practice.pale' }, { key: `practice.${intro.id}`, quotes }],
              { compared, rival: dashed ?? undefined },
            ),
          ]
        : [],
    };
  });
}

/** The player's own mine is proved if that is short, and else the easiest. */
function mineSlides(
  position: PublicPosition,
  { analysis }: Appraisal,
  cell: number,
  rulesOut: boolean,
): Slide[] {
  const chance = analysis.chances[cell] as number;
  const own = chance === 1 ? provedMine(position, cell, rulesOut) : null;
  const isOwn = own !== null && isShort(own.steps, MOST_OWN_STEPS);
  const mine = isOwn ? cell : easiestMine(position, analysis);
  const steps = provedMine(position, mine, rulesOut)?.steps ?? [];
  if (isOwn) return proofSlides(steps, { ringed: [mine] });
  const key =
    chance === 1 ? 'practice.easierMine' : chance === 0 ? 'practice.wasSafe' : 'practice.notCertain';
  const lead: Sentence[] = [{ key, quotes: { chance: { chance } } }, { key: 'compare.ringedCertain' }];
  return [
    slideOf(lead, { rival: cell, ringed: [mine], cells: [cell], cursor: mine }),
    ...proofSlides(steps, { ringed: [mine] }),
  ];
}

function leadFor({ worse }: MoveComparison): Sentence['key'] {
  return worse.chance === 0 ? 'practice.wasSafe' : 'practice.yours';
}

function betSlides(
  position: PublicPosition,
  appraisal: Appraisal,
  cell: number,
  isRight: boolean,
  rulesOut: boolean,
): Slide[] {
  const { analysis, best } = appraisal;
  const reason = (of: number): Slide[] =>
    slidesOf(position, adviceOn(position, analysis, of, rulesOut), 'reason');
  if (isRight) return reason(cell);
  const comparison = compareMoves(position, appraisal, cell, best, rulesOut);
  const slides = comparisonSlides(position, comparison, [leadFor(comparison)], false);
  if (comparison.better.chance <= comparison.worse.chance + 0.02) return slides;
  return [slides[0], ...reason(best).map((slide) => ({ ...slide, rival: cell }))];
}

/** A right move is told what the dashed cell gives away, and a wrong one what is wrong with it. */
function restraintSlides(
  position: PublicPosition,
  appraisal: Appraisal,
  cell: number,
  isRight: boolean,
  dashed: number,
  rulesOut: boolean,
): Slide[] {
  const compare = (worse: number, better: number): MoveComparison =>
    compareMoves(position, appraisal, worse, better, rulesOut);
  const isBadBet = (each: number): boolean =>
    appraisal.analysis.chances[each] === 0 || isMistake(gradeOf(appraisal, each));
  const wait: Sentence['key'][] = unopenedCells(position).every(isBadBet) ? ['practice.timeToWait'] : [];
  const lesson = (better: number): Slide[] =>
    comparisonSlides(position, compare(dashed, better), ['practice.trap', ...wait], false);
  if (isRight) {
    if (cell === appraisal.best || showsGiveaway(compare(dashed, cell))) return lesson(cell);
    const picture = { glowing: [cell], ringed: [appraisal.best], cells: [cell] };
    return [slideOf([{ key: 'practice.asGood' }], picture), ...lesson(appraisal.best)];
  }
  const own = compare(cell, appraisal.best);
  const { worse, better, reason, steps } = own;
  const isTooSoon = worse.chance === 0 && reason === 'likelier' && tellsNothing(better);
  const lead = [leadFor(own), ...(isTooSoon ? (['practice.tooSoon'] as const) : wait)];
  // The odds are on the board, and a long proof would bury the point.
  const slides = comparisonSlides(
    position,
    { ...own, cause: null, steps: isShort(steps) ? steps : [] },
    lead,
    false,
  );
  return reason === 'likelier' ? slides.toSpliced(1, 0, ...sparingSlides(position, better)) : slides;
}

export function markingOf(exercise: Exercise | OwnMistake, cell: number, rulesOut: boolean): Result<Marking> {
  return appraised(exercise, (position, appraisal) => {
    const isRight = !isMistake(gradeOf(appraisal, cell));
    if (exercise.skill === 'mine')
      return { isRight, slides: mineSlides(position, appraisal, cell, rulesOut) };
    if (exercise.skill === 'bet')
      return { isRight, slides: betSlides(position, appraisal, cell, isRight, rulesOut) };
    const dashed = dashedIn(exercise, position, appraisal) as number;
    return { isRight, slides: restraintSlides(position, appraisal, cell, isRight, dashed, rulesOut) };
  });
}

/** Whether the coach can show in a few steps why a move of the player's was a mistake. */
export function isTeachable(mistake: OwnMistake): boolean {
  const teachable = appraised(mistake, (position, appraisal) => {
    const { analysis } = appraisal;
    if (!analysis.isExact || !isMistake(gradeOf(appraisal, mistake.played))) return false;
    const better = certainMines(analysis).length > 0 ? easiestMine(position, analysis) : appraisal.best;
    const { steps, risk } = compareMoves(position, appraisal, mistake.played, better, true);
    if (mistake.skill !== 'bet') return isShort(steps, MOST_OWN_STEPS) || risk?.face === 0;
    const advice = adviceOn(position, analysis, better, true);
    return advice.kind === 'chance' && advice.cause.kind !== 'many';
  });
  return teachable.ok && teachable.value;
}
