import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { cubeShape, MIN_N, shapeFrom } from '#shared/minroob/geometry/shape.ts';
import { isBegun } from '#shared/puzzles/attempt.ts';
import { suggestedPuzzle } from '#shared/puzzles/progress.ts';
import { Button } from '../../../controls/Button.tsx';
import { useT } from '../../../services/hooks.ts';
import { useToday } from '../common/use-today.ts';
import { subtitleOf, titleOf } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';
import { FigurePicture } from './FigurePicture.tsx';
/** The one puzzle to play now. */
export function UpNext(): ReactNode {
  const [t, puzzles, records] = [useT(), usePuzzles(), useRecords()];
  const puzzle = suggestedPuzzle(records, useToday());
  if (!puzzle) return null;
  const begun = records.attempts.find((attempt) => attempt.id === puzzle.id && isBegun(attempt));
  const start = begun?.start ?? (puzzle.source === 'sculpture' ? puzzle.start : null);
  return (
    <section className="up-next card" aria-labelledby="up-next-title">
      <FigurePicture shape={start ? shapeFrom(start) : cubeShape('n' in puzzle ? puzzle.n : MIN_N)} />
      <div>
        <h2 id="up-next-title">
          <bdi>{titleOf(puzzle, t)}</bdi> <small className="muted">{subtitleOf(puzzle, t)}</small>
        </h2>
        <p className="muted">
          {t(begun ? 'puzzle.leftOff' : puzzle.source === 'sculpture' ? 'pack.invitation' : 'puzzle.lead')}
        </p>
      </div>
      <Button look="primary" icon={Play} onClick={() => puzzles.play(puzzle)}>
        {t(begun ? 'puzzle.continue' : 'puzzle.play')}
      </Button>
    </section>
  );
}
