import type { Skill } from '../minroob/match/verdict.ts';
import type { Exercise } from './exercise.ts';

/** A tiny position that teaches one idea. Its words are the message `practice.<id>`. */
export interface Intro extends Exercise {
  readonly id: `${'mine' | 'bet' | 'restraint'}-${1 | 2}` | 'restraint-3';
  /** The numbers that its words call A and B. */
  readonly lettered?: readonly number[];
}

// biome-ignore format: a table
const TABLE: readonly Omit<Intro, 'n' | 'skill'>[] = [
  { id: 'mine-1', mines: 6, cells: '............2#62#4...25@24@', lettered: [14, 22] },
  { id: 'mine-2', mines: 3, cells: '..1......#..2@2..22....2...', lettered: [23, 14] },
  { id: 'bet-1', mines: 4, cells: '...1.....2.1..2@...#.#4....', lettered: [14, 22] },
  { id: 'bet-2', mines: 5, cells: '.2..........#5.#.1..1.@.33.', lettered: [13, 1] },
  { id: 'restraint-1', mines: 9, cells: '......2.@5@5@##...@64.#5...' },
  { id: 'restraint-2', mines: 4, cells: '..@@.2....3#....2..1.....1.' },
  { id: 'restraint-3', mines: 6, cells: '.........22.#6.4#.2@.4...#.' },
];

export const INTROS: readonly Intro[] = TABLE.map((intro) => ({
  ...intro,
  n: 3,
  skill: intro.id.slice(0, -2) as Skill,
}));
