import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { type Grade, performanceOf, type Verdict } from '#shared/minroob/computer/review.ts';
import { countedFromOne } from '#shared/minroob/cube.ts';
import { type Game, recordsOf, sceneOf, seek } from '#shared/minroob/game.ts';
import { type MoveRecord, startScores } from '#shared/minroob/replay.ts';
import { shownPlace } from '#shared/minroob/slice.ts';
import { PLAYERS } from '#shared/minroob/types.ts';
import { Button } from '../../common/Button.tsx';
import { useT } from '../../shell/shell-store.ts';
import { lookAt, playOn, seekPly, useMinroob } from '../minroob-store.ts';
import { MoveList } from '../panels/MoveList.tsx';
import { Token } from '../panels/Token.tsx';
import type { TableView } from '../use-table-view.ts';
import { chanceText } from './Coach.tsx';
import { LeadChart } from './LeadChart.tsx';
import { useReview, useVerdicts } from './review-store.ts';
import { Thinker } from './thinker.ts';
import './review.css';

const SIGNS: Readonly<Record<Grade, string>> = { best: '★', good: '✓', inaccuracy: '?', blunder: '??' };

const thinker = new Thinker();

/** Judges one move after another for as long as `isRunning`. */
function useJudging({ start, rules, moves }: Game, verdicts: readonly Verdict[], isRunning: boolean): void {
  useEffect(() => {
    if (!isRunning) return undefined;
    const before = sceneOf(seek({ start, rules, moves, ply: 0 }, verdicts.length));
    return thinker.ask(
      (thoughts) => thoughts.judge(before, moves[verdicts.length]),
      (verdict) => useReview.setState({ moves, verdicts: [...verdicts, verdict] }),
    );
  }, [start, rules, moves, verdicts, isRunning]);
}

function Badge({ grade }: { grade: Grade }): ReactNode {
  const t = useT();
  return (
    <span
      className={`grade ${grade}`}
      role="img"
      aria-label={t(`review.${grade}`)}
      title={t(`review.${grade}`)}
    >
      {SIGNS[grade]}
    </span>
  );
}

function Performances({
  view,
  records,
  verdicts,
}: {
  view: TableView;
  records: readonly MoveRecord[];
  verdicts: readonly Verdict[];
}): ReactNode {
  const t = useT();
  return (
    <div className="performances">
      {PLAYERS.map((player) => {
        const { accuracy, found, expected } = performanceOf(player, records, verdicts);
        return (
          <div key={player}>
            <h2>
              <Token player={player} />
              <bdi className="clipped">{view.names[player - 1]}</bdi>
            </h2>
            {accuracy !== null && <p>{t('review.accuracy', { percent: t.percent(accuracy) })}</p>}
            <p className="muted" title={t('review.luckMeaning')}>
              {t('review.luck', { found, expected })}
            </p>
          </div>
        );
      })}
    </div>
  );
}

function verdictText(
  { chance, better, isExact }: Verdict,
  { scene, axis }: TableView,
  t: Translator,
): string {
  const played =
    chance === 0 ? 'playedSafe' : chance === 1 ? 'playedCertain' : isExact ? 'played' : 'playedEstimate';
  const sentence = t(`review.${played}`, { chance: chanceText(chance, t) });
  if (!better) return sentence;
  const advice = better.chance === 1 ? 'missedCertain' : better.chance > chance ? 'better' : 'givesLess';
  const place = countedFromOne(shownPlace(scene.n, axis, better.cell));
  return `${sentence} ${t(`review.${advice}`, { ...place, chance: chanceText(better.chance, t) })}`;
}

function VerdictNote({ view, verdict }: { view: TableView; verdict: Verdict | undefined }): ReactNode {
  const t = useT();
  if (!verdict)
    return (
      <p className="verdict muted">
        {t('review.choose')} {t('review.rings')}
      </p>
    );
  const { grade } = verdict;
  return (
    <div className="verdict">
      <p aria-live="polite">
        <span className={`grade ${grade}`} aria-hidden>
          {SIGNS[grade]}
        </span>{' '}
        <b>{t(`review.${grade}`)}</b> {verdictText(verdict, view, t)}
      </p>
      <Button onClick={playOn}>{t('review.playOn')}</Button>
    </div>
  );
}

/** A finished game, move by move. A chosen move is shown as the position before it. */
export function ReviewPanel({ view }: { view: TableView }): ReactNode {
  const t = useT();
  const game = useMinroob((state) => state.match.game);
  const verdicts = useVerdicts();
  const [isCancelled, setIsCancelled] = useState(false);
  const records = recordsOf(game);
  const isComplete = verdicts.length === records.length;
  useJudging(game, verdicts, !isComplete && !isCancelled);
  const leads = useMemo(
    () => [startScores(game.start), ...records.map(({ scores }) => scores)].map(([a, b]) => a - b),
    [game.start, records],
  );
  const choose = useCallback(
    (move: number): void => {
      seekPly(move);
      lookAt(verdicts[move]?.better?.cell ?? records[move].cell);
    },
    [records, verdicts],
  );
  const badge = useCallback(
    (move: number) => verdicts[move] && <Badge grade={verdicts[move].grade} />,
    [verdicts],
  );
  return (
    <div className="review">
      <LeadChart leads={leads} ply={game.ply} onChoose={choose} />
      {isComplete ? (
        <Performances view={view} records={records} verdicts={verdicts} />
      ) : (
        <div className="review-progress">
          <progress max={records.length} value={verdicts.length} aria-label={t('review.progress')} />
          <Button onClick={() => setIsCancelled(!isCancelled)}>
            {t(isCancelled ? 'review.resume' : 'app.cancel')}
          </Button>
        </div>
      )}
      <VerdictNote view={view} verdict={verdicts[game.ply]} />
      <MoveList
        n={view.scene.n}
        axis={view.axis}
        names={view.names}
        records={records}
        current={game.ply}
        onChoose={choose}
        badge={badge}
      />
    </div>
  );
}
