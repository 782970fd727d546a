export const GRADES = ['best', 'good', 'inaccuracy', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** The three skills of a duel: finding a certain mine, picking the best bet, and giving little away. */
export const SKILLS = ['mine', 'bet', 'restraint'] as const;
export type Skill = (typeof SKILLS)[number];

/** A move judged on what could be known before it. Its numbers have four decimals, and are 0 or 1 only if proved. */
export interface Verdict {
  readonly grade: Grade;
  /** The winning chance that the mover gave up, beyond the sampling's noise. */
  readonly loss: number;
  /** Player 1's, before the move. */
  readonly winChance: number;
  /** That the opened cell was a mine. */
  readonly chance: number;
  /** Null for a best move. */
  readonly better: { readonly cell: number; readonly chance: number } | null;
  /** A certain mine was passed over, and `better` is one. Such a move is an inaccuracy at best. */
  readonly missedCertain: boolean;
  /** A thoughtless move would have been a mistake here, or this one was. */
  readonly hadChoice: boolean;
  /** The odds were counted, and not estimated. */
  readonly isExact: boolean;
}

/** Two moves whose losses differ by less are as good as each other. */
export const SAME_LOSS = 0.015;

/** By move, with gaps for the moves that have not been judged. */
export type Verdicts = readonly (Verdict | null)[];

export function isMistake<Judged extends Pick<Verdict, 'grade'>>(
  verdict: Judged | null | undefined,
): verdict is Judged {
  return verdict?.grade === 'inaccuracy' || verdict?.grade === 'blunder';
}

/** A passed-over mine in a decided game is a mistake that costs nothing. */
export function isCostly(verdict: Verdict | null | undefined): boolean {
  return isMistake(verdict) && verdict.loss >= 0.01;
}

export function mistakesOf(verdicts: Verdicts): number[] {
  return [...verdicts.keys()].filter((move) => isMistake(verdicts[move]));
}

const MOST_TURNING_POINTS = 3;

/** The costliest mistakes, in the order of play. */
export function turningPointsOf(verdicts: Verdicts): number[] {
  const lossOf = (move: number): number => verdicts[move]?.loss ?? 0;
  return mistakesOf(verdicts)
    .filter((move) => isCostly(verdicts[move]))
    .sort((a, b) => lossOf(b) - lossOf(a))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a - b);
}
