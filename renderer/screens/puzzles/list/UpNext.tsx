import { Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { cubeShape, MIN_N, shapeFrom } from '#shared/minroob/geometry/shape.ts';
import { isBegun } from '#shared/puzzles/attempt.ts';
import { suggestedPuzzle } from '#shared/puzzles/progress.ts';
import { Button } from '../../../controls/Button.tsx';
import { useT } from '../../../services/hooks.ts';
import { FigurePicture } from '../common/FigurePicture.tsx';
import { useToday } from '../common/use-today.ts';
import { subtitleOf, titleOf } from '../common/words.ts';
import { usePuzzles, useRecords } from '../game/context.ts';
/** The one puzzle to play now. */
export function UpNext(): ReactNode {
  const [t, puzzles, records] = [useT(), usePuzzles(), useRecords()];
  const puzzle = suggestedPuzzle(records, useToday());
  const n = puzzle && 'n' in puzzle ? puzzle.n : MIN_N;
  const begun = records.attempts.find((attempt) => attempt.id === puzzle?.id && isBegun(attempt));
  const start = begun?.start ?? (puzzle?.source === 'sculpture' ? puzzle.start : null);
  const shape = useMemo(() => (start ? shapeFrom(start) : cubeShape(n)), [start, n]);
  if (!puzzle) return null;
  return (
    <section className="up-next card" aria-labelledby="up-next-title">
      <FigurePicture shape={shape} />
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
