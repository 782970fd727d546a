// Cuts exercises from seeded games between the levels.
import { duel } from '../minroob/computer/duel.ts';
import { dealGame } from '../minroob/dealing/deal.ts';
import { DEFAULT_SETUP, PRESETS } from '../minroob/match/setup.ts';
import type { Skill } from '../minroob/match/verdict.ts';
import { STANDARD_RULES } from '../minroob/position/types.ts';
import { lineOf } from '../minroob/rules/game.ts';
import { sceneAt } from '../minroob/rules/line.ts';
import { drawSome, seededRandom } from '../random.ts';
import { type Exercise, exerciseAt, lineOfExercise } from './exercise.ts';
import { LEVEL_COUNT } from './rounds.ts';
import { type Sifted, sift } from './sift.ts';

const PLAYERS = ['medium', 'sharp', 'hard'] as const;
const [QUICK, CLASSIC] = PRESETS;
/** The effort at which each level after the first begins. */
const LEVEL_EFFORTS = { mine: [21, 28, 36], bet: [20, 25, 32], restraint: [24, 30, 36] };
/** After so many games, an exercise of a level nearby will do. */
const MOST_GAMES = { mine: 25, bet: 50, restraint: 400 };

export interface CutExercise extends Sifted {
  readonly exercise: Exercise;
}

/** A game gives one at most, since its positions are much alike. */
function cutFromGame(
  skill: Skill,
  seed: string,
  { n, mines }: { n: number; mines: number },
  isWanted: (cut: CutExercise) => boolean,
): CutExercise | null {
  const random = seededRandom(`practice ${seed}`);
  const [first, second] = [0, 1].map(() => PLAYERS[random.below(PLAYERS.length)]);
  const start = dealGame({ ...DEFAULT_SETUP, n, mines }, `practice ${seed}`);
  // None of these levels needs a clock, and so a seed gives one game everywhere.
  const line = lineOf(duel(start, [first, second], { clock: () => 0, budgetMs: 1, random }));
  for (const ply of drawSome([...line.steps.keys()], line.steps.length, random)) {
    const exercise = exerciseAt({ ...sceneAt(line, ply), rules: STANDARD_RULES }, skill);
    const sifted = sift(sceneAt(lineOfExercise(exercise), 0), skill);
    if (sifted && isWanted({ exercise, ...sifted })) return { exercise, ...sifted };
  }
  return null;
}

/** A Quick game's cube is easier to take in. Restraint belongs to the end of a game, which a Quick one reaches six times as soon. */
function presetFor(skill: Skill, level: number): typeof QUICK | typeof CLASSIC {
  return level < 2 || skill === 'restraint' ? QUICK : CLASSIC;
}

/** Without end. */
export function* exercisesFrom(skill: Skill, seed: string): Generator<CutExercise, never> {
  for (let game = 0; ; game++) {
    const cut = cutFromGame(skill, `${game} ${seed}`, presetFor(skill, LEVEL_COUNT - 1), () => true);
    if (cut) yield cut;
  }
}

/** From 0. */
export function levelOf({ effort }: Sifted, skill: Skill): number {
  return LEVEL_EFFORTS[skill].filter((least) => effort >= least).length;
}

export function exerciseOfLevel(skill: Skill, level: number, seed: string): Exercise {
  let nearest: CutExercise | undefined;
  const missOf = (cut: CutExercise | undefined): number =>
    cut ? Math.abs(levelOf(cut, skill) - level) : Infinity;
  for (let game = 0; missOf(nearest) > (game < MOST_GAMES[skill] ? 0 : LEVEL_COUNT); game++)
    nearest =
      cutFromGame(
        skill,
        `${game} ${seed}`,
        presetFor(skill, level),
        (cut) => missOf(cut) < missOf(nearest),
      ) ?? nearest;
  return (nearest as CutExercise).exercise;
}
