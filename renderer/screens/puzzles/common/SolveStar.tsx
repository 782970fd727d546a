import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Solve, starOf } from '#shared/puzzles/solves.ts';

/** Gold for a clean first try, and an outline for a clean later one. Any other solve shows `children`. */
export function SolveStar({ solve, children }: { solve: Solve; children: ReactNode }): ReactNode {
  const star = starOf(solve);
  return star ? <Star className={star === 'gold' ? 'gold-star' : 'silver-star'} aria-hidden /> : children;
}
