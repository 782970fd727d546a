import type { ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { countedFromOne } from '#shared/minroob/geometry/shape.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import { SAME_LOSS, type Verdict } from '#shared/minroob/match/verdict.ts';
import { clamp, range } from '#shared/values.ts';
import type { TableDisplay } from '../../../table/display/use-table-display.ts';
import { CloseUp } from '../../../table/lens/CloseUp.tsx';
import { useTableFact } from '../../../table/state/use-table.ts';
import type { Try } from '../game/retry.ts';
import { Badge } from './Badge.tsx';

const WINDOW = 5;
/** This near to a sure win or loss, even a careless move is graded well. */
const SETTLED = 0.03;

function chanceSentence({ chance, isExact }: Verdict, t: Translator): string {
  const key =
    chance === 0 ? 'playedSafe' : chance === 1 ? 'playedCertain' : isExact ? 'played' : 'playedEstimate';
  return t(`review.${key}`, { chance: t.chance(chance) });
}

function betterKey(
  { chance, missedCertain }: Verdict,
  betterChance: number,
): 'missedCertain' | 'betterWaiting' | 'betterUnlikelier' | 'better' {
  if (missedCertain) return 'missedCertain';
  if (betterChance === 0) return 'betterWaiting';
  return Math.round(100 * betterChance) > Math.round(100 * chance) ? 'better' : 'betterUnlikelier';
}

function verdictWords(verdict: Verdict, { scene, axis, names, theme: { t } }: TableDisplay): ReactNode {
  const { better, loss, winChance } = verdict;
  const name = names[scene.turn - 1];
  const own = scene.turn === 1 ? winChance : 1 - winChance;
  // From the rounded figures, so that they agree with the cost in the list.
  const after = Math.max(Math.round(100 * own) - Math.round(100 * loss), 0) / 100;
  const settled = Math.min(own, 1 - own) <= SETTLED ? t('review.settled') : '';
  const cost =
    loss >= 0.005
      ? t('review.cost', { name, from: t.percent(own), to: t.percent(after) })
      : `${t('review.standing', { name, chance: t.chance(own) })} ${settled}`;
  const instead =
    better &&
    t(`review.${betterKey(verdict, better.chance)}`, {
      ...countedFromOne(shownPlace(scene.shape, axis, better.cell)),
      chance: t.chance(better.chance),
    });
  return (
    <>
      <span className="ring-key of-move">{chanceSentence(verdict, t)}</span>{' '}
      {instead && <span className="ring-key of-advice">{instead}</span>} {cost}
    </>
  );
}

function retryText({ cell, verdict }: Try, played: Verdict, playedCell: number, t: Translator): string {
  if (cell === null) return t('review.retryAsk');
  if (!verdict) return t('game.thinking');
  if (cell === playedCell) return t('review.retryPlayed');
  const gain = played.loss - verdict.loss;
  const compared = gain > SAME_LOSS ? 'retryBetter' : gain < -SAME_LOSS ? 'retryWorse' : 'retrySame';
  const result = t(`review.${verdict.grade === 'best' ? 'retryBest' : compared}`, {
    cost: t.percent(verdict.loss),
    played: t.percent(played.loss),
  });
  return `${result} ${chanceSentence(verdict, t)}`;
}

/** The part of a cell's layer around it. */
function cellsNear({ scene: { shape }, axis }: TableDisplay, cell: number): number[] {
  const { layer, row, column } = shownPlace(shape, axis, cell);
  const { rows, columns } = shownSize(shape, axis);
  function around(at: number, length: number): number[] {
    const size = Math.min(length, WINDOW);
    return range(size).map((step) => clamp(at - (size >> 1), 0, length - size) + step);
  }
  return around(row, rows).flatMap((row) =>
    around(column, columns).map((column) => shownCell(shape, axis, { layer, row, column })),
  );
}

interface VerdictTextProps {
  readonly display: TableDisplay;
  readonly cell: number;
  readonly verdict: Verdict | null | undefined;
  readonly retry: Try | null;
}

/** The verdict on one move. Whichever of the move and the better cell the boards do not show is drawn beside it. */
export function VerdictText({ display, cell, verdict, retry }: VerdictTextProps): ReactNode {
  const { t } = display.theme;
  const unseen = useTableFact((table) =>
    [retry ? undefined : verdict?.better?.cell, cell].find(
      (each) => each !== undefined && !table.view.isOnOpenLayer(each),
    ),
  );

  function words(): ReactNode {
    if (!verdict) return t('game.thinking');
    if (retry) return retryText(retry, verdict, cell, t);
    return (
      <>
        <span aria-hidden>
          <Badge verdict={verdict} />
        </span>{' '}
        <b>{t(`review.${verdict.grade}`)}</b> {verdictWords(verdict, display)}
      </>
    );
  }
  return (
    <div className="verdict">
      {unseen !== undefined && !retry && <CloseUp display={display} cells={cellsNear(display, unseen)} />}
      <p aria-live="polite">{words()}</p>
    </div>
  );
}
