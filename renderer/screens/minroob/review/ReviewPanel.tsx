import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import { type Grade, performanceOf, type Verdict } from '#shared/minroob/computer/review.ts';
import { countedFromOne } from '#shared/minroob/cube.ts';
import type { Line, Step } from '#shared/minroob/line.ts';
import { sceneAt, scoresAfter, startScores } from '#shared/minroob/line.ts';
import { shownPlace } from '#shared/minroob/slice.ts';
import { PLAYERS } from '#shared/minroob/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { useT } from '../../../services/language.ts';
import { MoveList } from '../../../table/history/MoveList.tsx';
import { Token } from '../../../table/players/Token.tsx';
import { useMatch, useTable, useTableFact } from '../../../table/state/use-table.ts';
import { Thinker } from '../../../table/thinking/thinker.ts';
import type { TableView } from '../../../table/view/use-table-view.ts';
import { chanceText } from '../coach/Coach.tsx';
import { LeadChart } from './LeadChart.tsx';
import { useReview, useVerdicts } from './review-store.ts';
import './review.css';

const SIGNS: Readonly<Record<Grade, string>> = { best: '★', good: '✓', inaccuracy: '?', blunder: '??' };

const thinker = new Thinker();

/** Judges one move after another for as long as `isRunning`. */
function useJudging(line: Line, verdicts: readonly Verdict[], isRunning: boolean): void {
  useEffect(() => {
    if (!isRunning) return undefined;
    const before = sceneAt(line, verdicts.length);
    return thinker.ask(
      (thoughts) => thoughts.judge(before, line.steps[verdicts.length].cell),
      (verdict) => useReview.setState({ line, verdicts: [...verdicts, verdict] }),
    );
  }, [line, verdicts, isRunning]);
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
  steps,
  verdicts,
}: {
  view: TableView;
  steps: readonly Step[];
  verdicts: readonly Verdict[];
}): ReactNode {
  const t = useT();
  return (
    <div className="performances">
      {PLAYERS.map((player) => {
        const { accuracy, found, expected } = performanceOf(player, steps, verdicts);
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
    </div>
  );
}

/** A finished game, move by move. A chosen move is shown as the position before it. */
export function ReviewPanel({ view }: { view: TableView }): ReactNode {
  const t = useT();
  const table = useTable();
  const line = useMatch('line');
  const ply = useTableFact(({ ply }) => ply);
  const verdicts = useVerdicts();
  const [isCancelled, setIsCancelled] = useState(false);
  const steps = line.steps;
  const isComplete = verdicts.length === steps.length;
  useJudging(line, verdicts, !isComplete && !isCancelled);

  const leads = useMemo(() => {
    const scores = [startScores(line.start)];
    for (const step of line.steps) scores.push(scoresAfter(scores[scores.length - 1], step));
    return scores.map(([a, b]) => a - b);
  }, [line]);
  const choose = useCallback(
    (move: number): void => {
      table.lookAtPly(move);
      table.view.lookAt(verdicts[move]?.better?.cell ?? steps[move].cell);
    },
    [table, steps, verdicts],
  );
  const badge = useCallback(
    (move: number) => verdicts[move] && <Badge grade={verdicts[move].grade} />,
    [verdicts],
  );
  return (
    <div className="review">
      <LeadChart leads={leads} ply={ply} onChoose={choose} />
      {isComplete ? (
        <Performances view={view} steps={steps} verdicts={verdicts} />
      ) : (
        <div className="review-progress">
          <progress max={steps.length} value={verdicts.length} aria-label={t('review.progress')} />
          <Button onClick={() => setIsCancelled(!isCancelled)}>
            {t(isCancelled ? 'review.resume' : 'app.cancel')}
          </Button>
        </div>
      )}
      <VerdictNote view={view} verdict={verdicts[ply]} />
      <MoveList
        n={view.scene.n}
        axis={view.axis}
        names={view.names}
        steps={steps}
        current={ply}
        onChoose={choose}
        badge={badge}
      />
    </div>
  );
}
