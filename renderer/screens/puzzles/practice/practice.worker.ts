import { expose } from 'comlink';
import type { Skill } from '#shared/minroob/match/verdict.ts';
import { isTeachable, markingOf, settingOf } from '#shared/practice/coaching.ts';
import { exerciseOfLevel } from '#shared/practice/cut.ts';
import type { Exercise } from '#shared/practice/exercise.ts';
import type { OwnMistake } from '#shared/practice/rounds.ts';
import { type Result, succeed } from '#shared/result.ts';

const trainer = {
  settingOf,
  markingOf,
  cut: (skill: Skill, level: number, seed: string): Result<Exercise> =>
    succeed(exerciseOfLevel(skill, level, seed)),
  teachable: (mistakes: readonly OwnMistake[]): Result<OwnMistake[]> => succeed(mistakes.filter(isTeachable)),
};

export type Trainer = typeof trainer;

expose(trainer);
