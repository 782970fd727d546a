// What is stored of practice, and what follows from it: the level, the round and the next exercise.
import type { Skill } from '../minroob/match/verdict.ts';
import { clamp } from '../values.ts';
import type { Exercise } from './exercise.ts';
import { INTROS } from './intros.ts';

export const ROUND_LENGTH = 10;
export const LEVEL_COUNT = 4;
/** So many right answers climb a level. A wrong one takes back as many as `SLIP`. */
const CLIMB = 3;
const SLIP = 2;
/** The places in a round that go to the player's own mistakes. */
const OWN_PLACES = [0, 3, 6, 9];

export interface Answer {
  /** Two tabs that answer the same try at one exercise give one id. */
  readonly id: string;
  readonly exercise: string;
  readonly skill: Skill;
  readonly isRight: boolean;
  readonly at: number;
}

/** A position in which the player went wrong. */
export interface OwnMistake extends Exercise {
  readonly played: number;
  readonly loss: number;
}

export interface PracticeRecord {
  readonly answers: readonly Answer[];
  readonly mistakes: readonly OwnMistake[];
  /** Cut ahead, so that the next one is ready. */
  readonly stock: readonly (Exercise & { readonly level: number })[];
}

/** The earliest first. */
export function answersIn({ answers }: PracticeRecord, skill: Skill): Answer[] {
  return answers.filter((answer) => answer.skill === skill).sort((a, b) => a.at - b.at);
}

/** From 0. The positions that teach count for nothing. */
export function levelAfter(answers: readonly Pick<Answer, 'exercise' | 'isRight'>[]): number {
  const score = answers
    .filter(({ exercise }) => !INTROS.some(({ id }) => id === exercise))
    .reduce((sum, { isRight }) => clamp(sum + (isRight ? 1 : -SLIP), 0, CLIMB * LEVEL_COUNT - 1), 0);
  return Math.floor(score / CLIMB);
}

/** Those of the round that is under way. None once it is full. */
export function roundOf(answers: readonly Answer[]): Answer[] {
  return answers.slice(answers.length - (answers.length % ROUND_LENGTH));
}

export function unsolvedMistakes({ answers, mistakes }: PracticeRecord): OwnMistake[] {
  const solved = new Set(answers.filter(({ isRight }) => isRight).map(({ exercise }) => exercise));
  return mistakes.filter(({ id }) => !solved.has(id));
}

function freshStock(record: PracticeRecord, skill: Skill): PracticeRecord['stock'] {
  const seen = new Set(record.answers.map(({ exercise }) => exercise));
  return record.stock.filter((each) => each.skill === skill && !seen.has(each.id));
}

/** Null while none has been cut. */
export function nextExercise(record: PracticeRecord, skill: Skill): Exercise | null {
  const answers = answersIn(record, skill);
  const round = roundOf(answers);
  const lastTryOf = ({ id }: Exercise): number => answers.findLastIndex(({ exercise }) => exercise === id);
  const intro = INTROS.find((each) => each.skill === skill && lastTryOf(each) < 0);
  if (intro) return intro;
  const [own] = unsolvedMistakes(record)
    .filter((each) => each.skill === skill && !round.some(({ exercise }) => exercise === each.id))
    .sort((a, b) => lastTryOf(a) - lastTryOf(b) || b.loss - a.loss);
  if (own && OWN_PLACES.includes(round.length)) return own;
  const level = levelAfter(answers);
  return (
    freshStock(record, skill).toSorted((a, b) => Math.abs(a.level - level) - Math.abs(b.level - level))[0] ??
    null
  );
}

/** The level to cut an exercise for, so that two are ready however the one on the table is answered. Null if they are. */
export function missingLevel(record: PracticeRecord, skill: Skill, onTable: Exercise | null): number | null {
  const answers = answersIn(record, skill);
  const levels = [
    answers,
    ...[true, false].map((isRight) => [...answers, { exercise: onTable?.id ?? '', isRight }]),
  ].map(levelAfter);
  const spare = freshStock(record, skill).filter(({ id }) => id !== onTable?.id);
  const countAt = (level: number): number => spare.filter((each) => each.level === level).length;
  return levels.find((level) => countAt(level) === 0) ?? levels.find((level) => countAt(level) === 1) ?? null;
}

export function answerTo(
  { answers }: PracticeRecord,
  { id, skill }: Exercise,
  isRight: boolean,
  now: number,
): Answer {
  const tries = answers.filter(({ exercise }) => exercise === id).length;
  // After every other, even if the clock has been put back.
  const at = answers.reduce((latest, answer) => Math.max(latest, answer.at + 1), now);
  return { id: `${id} ${tries}`, exercise: id, skill, isRight, at };
}
