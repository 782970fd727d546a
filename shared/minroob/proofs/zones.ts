// Up to three numbers cut their cells into zones. A zone's index has a bit for each number that touches it.

export const ZONES = 8;
const [A, B, AB, C, AC, BC, ABC] = [1, 2, 3, 4, 5, 6, 7];

/** Sets of zones, a bit each. */
export interface Forced {
  /** Full of mines in every way to give the numbers what they need. */
  readonly mines: number;
  /** Empty in every way. */
  readonly safe: number;
}

const NOTHING: Forced = { mines: 0, safe: 0 };

/** Tries every count of mines in the shared zones. Numbers that contradict each other force nothing. */
export function forcedZones(sizes: ArrayLike<number>, [a, b = 0, c = 0]: readonly number[]): Forced {
  let mines = 0;
  for (let zone = A; zone < ZONES; zone++) if (sizes[zone] > 0) mines |= 1 << zone;
  let safe = mines;
  let isPossible = false;
  const see = (zone: number, fewest: number, most: number): void => {
    if (fewest < sizes[zone]) mines &= ~(1 << zone);
    if (most > 0) safe &= ~(1 << zone);
  };

  for (let all = Math.min(sizes[ABC], a, b, c); all >= 0; all--) {
    for (let ab = Math.min(sizes[AB], a - all, b - all); ab >= 0; ab--) {
      const [leftA, leftB] = [a - all - ab, b - all - ab];
      for (let ac = Math.min(sizes[AC], leftA, c - all); ac >= Math.max(leftA - sizes[A], 0); ac--) {
        const leftC = c - all - ac;
        const fewest = Math.max(leftB - sizes[B], leftC - sizes[C], 0);
        const most = Math.min(sizes[BC], leftB, leftC);
        if (fewest > most) continue;
        isPossible = true;
        see(ABC, all, all);
        see(AB, ab, ab);
        see(AC, ac, ac);
        see(A, leftA - ac, leftA - ac);
        see(BC, fewest, most);
        see(B, leftB - most, leftB - fewest);
        see(C, leftC - most, leftC - fewest);
        if ((mines | safe) === 0) return NOTHING;
      }
    }
  }
  return isPossible ? { mines, safe } : NOTHING;
}
