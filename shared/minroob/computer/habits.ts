import { isMistake, SKILLS, type Skill, type Verdict, type Verdicts } from '../match/verdict.ts';
import type { Player } from '../position/types.ts';
import type { Step } from '../rules/line.ts';

/** A better cell that is likelier by less was better for what it gives away. */
const NOTABLY_LIKELIER = 0.05;
/** In winning chance. */
const LEAST_COST = 0.03;

/** The one that a mistake fell short in. */
export function skillOf({ missedCertain, chance, better }: Verdict): Skill {
  if (missedCertain) return 'mine';
  return Number(better?.chance) - chance >= NOTABLY_LIKELIER ? 'bet' : 'restraint';
}

export interface Habit {
  readonly player: Player;
  readonly skill: Skill;
  readonly moves: number;
  /** The winning chance that they gave up. */
  readonly loss: number;
}

/** Of these players' kinds of mistake, the one that cost the most. */
export function costliestHabit(
  players: readonly Player[],
  steps: readonly Step[],
  verdicts: Verdicts,
): Habit | null {
  const habits = players.flatMap((player) =>
    SKILLS.map((skill) => {
      const own = verdicts.filter(
        (verdict, move) => steps[move].player === player && isMistake(verdict) && skillOf(verdict) === skill,
      );
      return {
        player,
        skill,
        moves: own.length,
        loss: own.reduce((sum, verdict) => sum + Number(verdict?.loss), 0),
      };
    }),
  );
  return habits.filter(({ loss }) => loss >= LEAST_COST).sort((a, b) => b.loss - a.loss)[0] ?? null;
}
