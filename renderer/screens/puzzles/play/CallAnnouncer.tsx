import type { ReactNode } from 'react';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { minesLeft, SILENT } from '#shared/minroob/position/types.ts';
import { isFind } from '#shared/minroob/rules/line.ts';
import { useT } from '../../../services/hooks.ts';
import { useTableFact, useView } from '../../../table/state/use-table.ts';
import { solveText } from '../common/words.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';

/** Tells a screen reader what each call showed. */
export function CallAnnouncer({ session }: { session: PuzzleSession }): ReactNode {
  const t = useT();
  const [scene, axis] = [useTableFact(({ scene }) => scene), useView('axis')];
  const step = scene.lastMove;
  const left = minesLeft(scene);
  const sentences = step && [
    step.isWrong && t('puzzle.wrong'),
    `${t('cell.at', {
      what: isFind(step)
        ? t('history.mine')
        : step.faces[0] === SILENT
          ? t('cell.silent')
          : t.number(step.faces[0]),
      ...countedFromOne(shownPlace(scene.shape, axis, step.cell)),
    })}.`,
    step.opened.length > 1 && t('puzzle.moreOpened', { count: step.opened.length - 1 }),
    left > 0
      ? `${t.number(left)} ${t('game.minesLeft', { count: left })}.`
      : `${t('puzzle.solved')} ${solveText(session.solve, t)}`,
  ];
  return (
    <p className="announcer unseen" aria-live="polite" aria-atomic>
      {sentences?.filter(Boolean).join(' ')}
    </p>
  );
}
