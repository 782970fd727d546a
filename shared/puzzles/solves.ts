import type { BoxStart } from './making/start.ts';

export interface Solve {
  readonly ms: number;
  readonly mistakes: number;
  readonly hints: number;
  /** Right calls that could not yet be known. A solve from before they were counted has none. */
  readonly guesses?: number;
  /** The player had seen the cube before, so its time sets no record. */
  readonly isRepeat: boolean;
  /** What a later try earns if it is clean. Earlier releases gave gold, and those stars stay. */
  readonly star?: 'silver';
}

/** A puzzle from a player's own file, or from a friend. */
export interface OwnFigure {
  readonly id: string;
  readonly start: BoxStart;
  readonly addedAt: number;
  /** It is off the shelf. Its work stays, and is there again if the same figure is opened. */
  readonly isRemoved: boolean;
}

export interface Progress {
  /** By the puzzle's id. None is ever removed. */
  readonly solves: Readonly<Record<string, Solve>>;
  readonly figures: readonly OwnFigure[];
}

export function isClean({ mistakes, hints, guesses = 0 }: Solve): boolean {
  return mistakes + hints + guesses === 0;
}

export function starOf(solve: Solve): 'gold' | 'silver' | null {
  return isClean(solve) ? (solve.star ?? 'gold') : null;
}

/** The first solve stands, until a clean second try betters one that was not clean. */
export function replaces(solve: Solve, earlier: Solve | undefined): boolean {
  return !earlier || (solve.isRepeat && isClean(solve) && !isClean(earlier));
}

/** Of two devices' solves of one puzzle: the better star, a first try before a second, and then the quicker. */
export function betterSolve(one: Solve, other: Solve): Solve {
  const [first, second] = [one, other].map((solve) => [
    ['gold', 'silver', null].indexOf(starOf(solve)),
    Number(solve.isRepeat),
    solve.ms,
    solve.mistakes,
    solve.hints,
    solve.guesses ?? 0,
  ]);
  return (first.map((rank, at) => rank - second[at]).find(Boolean) ?? 0) > 0 ? other : one;
}
