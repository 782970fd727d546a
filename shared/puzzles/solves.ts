export interface Solve {
  readonly ms: number;
  readonly mistakes: number;
  readonly hints: number;
  /** The player had seen the cube before, so its time sets no record. */
  readonly isRepeat: boolean;
}

export interface Progress {
  /** By the puzzle's id. None is ever removed. */
  readonly solves: Readonly<Record<string, Solve>>;
}

export function isClean({ mistakes, hints }: Solve): boolean {
  return mistakes === 0 && hints === 0;
}

/** The first solve stands, until a clean one betters one that was not. */
export function withSolve({ solves }: Progress, id: string, solve: Solve): Progress {
  const earlier: Solve | undefined = solves[id];
  return !earlier || (isClean(solve) && !isClean(earlier))
    ? { solves: { ...solves, [id]: solve } }
    : { solves };
}
