export interface Solve {
  readonly ms: number;
  readonly mistakes: number;
  readonly hints: number;
  /** Right calls that could not yet be known. A solve from before they were counted has none. */
  readonly guesses?: number;
  /** The player had seen the cube before, so its time sets no record. */
  readonly isRepeat: boolean;
}

export interface Progress {
  /** By the puzzle's id. None is ever removed. */
  readonly solves: Readonly<Record<string, Solve>>;
}

export function isClean({ mistakes, hints, guesses = 0 }: Solve): boolean {
  return mistakes + hints + guesses === 0;
}

/** The first solve stands, until a clean second try betters one that was not clean. */
export function replaces(solve: Solve, earlier: Solve | undefined): boolean {
  return !earlier || (solve.isRepeat && isClean(solve) && !isClean(earlier));
}

/** Of two devices' solves of one puzzle: clean before not, a first try before a second, and then the quicker. */
export function betterSolve(one: Solve, other: Solve): Solve {
  const lead =
    Number(isClean(other)) - Number(isClean(one)) ||
    Number(one.isRepeat) - Number(other.isRepeat) ||
    one.ms - other.ms;
  return lead > 0 ? other : one;
}
