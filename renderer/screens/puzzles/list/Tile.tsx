import { Check } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { isBegun } from '#shared/puzzles/attempt.ts';
import type { Puzzle } from '#shared/puzzles/identity.ts';
import type { Solve } from '#shared/puzzles/solves.ts';
import { classNames } from '../../../controls/class-names.ts';
import { useT } from '../../../services/hooks.ts';
import { SolveStar } from '../common/SolveStar.tsx';
import { solveText, subtitleOf, titleOf } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';

/** One puzzle on the shelf, in the course or of a day, and how far the player has got with it. */
export function Tile({
  puzzle,
  name,
  children,
  ...button
}: ComponentProps<'button'> & { puzzle: Puzzle }): ReactNode {
  const puzzles = usePuzzles();
  const t = useT();
  const solve: Solve | undefined = useRecords().solves[puzzle.id];
  const hasBegun = useRecords().attempts.some((attempt) => attempt.id === puzzle.id && isBegun(attempt));
  const state = solve ? `${t('puzzle.solved')} ${solveText(solve, t)}` : hasBegun && t('puzzle.begun');
  const label = [
    name,
    solve && puzzle.source === 'sculpture' && t(`sculpture.${puzzle.name}`),
    titleOf(puzzle, t),
    subtitleOf(puzzle, t),
    state,
  ]
    .filter(Boolean)
    .join(t('puzzle.comma'));
  return (
    <button
      type="button"
      className={classNames('tile', solve && 'done', hasBegun && 'begun')}
      aria-label={label}
      title={label}
      onClick={() => puzzles.play(puzzle)}
      {...button}
    >
      {children}
      {solve && (
        <SolveStar solve={solve}>
          <Check aria-hidden />
        </SolveStar>
      )}
    </button>
  );
}
