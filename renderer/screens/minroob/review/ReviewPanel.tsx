import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { ownMistakesOf } from '#shared/minroob/match/match.ts';
import { DRAW } from '#shared/minroob/position/types.ts';
import { outcomeOfLine } from '#shared/minroob/rules/line.ts';
import { Button } from '../../../controls/Button.tsx';
import { classNames } from '../../../controls/class-names.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { useIsEnabled, useServices, useT } from '../../../services/hooks.ts';
import type { TableDisplay } from '../../../table/display/use-table-display.ts';
import { MoveList } from '../../../table/history/MoveList.tsx';
import { useMatch, useTableFact } from '../../../table/state/use-table.ts';
import { askWhy } from '../coach/help.ts';
import { useGame, useTry } from '../game/context.ts';
import type { Try } from '../game/retry.ts';
import { Badge } from './Badge.tsx';
import { ChanceChart } from './ChanceChart.tsx';
import { showMove } from './navigation.ts';
import { Summary, useHabit } from './Summary.tsx';
import { useJudging } from './use-judging.ts';
import { VerdictText } from './VerdictText.tsx';
import './review.css';

function ReviewButtons({ retry }: { retry: Try | null }): ReactNode {
  const { commands, practiceRequests, platform } = useServices();
  const t = useT();
  const game = useGame();
  const { table } = game;
  const verdict = useTableFact(({ match, ply }) => match.state.match.verdicts[ply]);
  const [canRetry, hasMistakes] = [useIsEnabled('try-again'), useIsEnabled('next-mistake')];
  const leave = retry?.verdict?.grade === 'best' ? 'review.done' : 'review.showAnswer';
  const [habit, isAtEnd] = [useHabit(), useTableFact(({ ply, steps }) => ply === steps.length)];
  return (
    <div className="review-buttons">
      {habit && isAtEnd && !platform.isGuestPage ? (
        <Button onClick={() => practiceRequests.emit({ type: 'start', skill: habit.skill })}>
          {t(`review.practise-${habit.skill}`)}
        </Button>
      ) : (
        <>
          <Button
            disabled={!verdict || retry !== null}
            onClick={() => askWhy(game, table.steps[table.ply].cell)}
          >
            {t('command.why')}
          </Button>
          <Button
            disabled={!canRetry}
            onClick={retry ? () => game.retry.end() : () => commands.run('try-again')}
          >
            {t(retry ? leave : 'command.try-again')}
          </Button>
        </>
      )}
      <Button look="primary" disabled={!hasMistakes} onClick={() => commands.run('next-mistake')}>
        {t('command.next-mistake')}
      </Button>
    </div>
  );
}

/** A finished game, move by move. A chosen move is shown as the position before it. */
export function ReviewPanel({ display }: { display: TableDisplay }): ReactNode {
  const t = useT();
  const game = useGame();
  const { table } = game;
  const [line, verdicts] = [useMatch('line'), useMatch('verdicts')];
  const { steps } = line;
  const ply = useTableFact(({ ply }) => ply);
  const retry = useTry();
  const [isPaused, setIsPaused] = useState(false);
  const pause = useCallback(() => setIsPaused(true), []);
  const judged = useMemo(() => verdicts.filter(Boolean).length, [verdicts]);
  const outcome = useMemo(() => outcomeOfLine(line) ?? DRAW, [line]);
  const listed = useRef<readonly number[]>([]);
  useJudging(judged < steps.length && !isPaused, listed, pause);
  useEffect(() => {
    table.view.setLookingAhead(true);
    showMove(table, table.ply);
    return () => {
      table.view.setLookingAhead(false);
      game.retry.end();
    };
  }, [table, game]);

  const { practiceRequests } = useServices();
  const isJudged = judged === steps.length;
  useEffect(() => {
    const { match } = table.match.state;
    if (isJudged && ownMistakesOf(match).length > 0) practiceRequests.emit({ type: 'add-mistakes', match });
  }, [table, isJudged, practiceRequests]);

  const choose = useCallback((move: number) => showMove(table, move), [table]);
  const badge = useCallback(
    (move: number) => {
      const verdict = verdicts[move];
      return verdict && <Badge verdict={verdict} isCostShown />;
    },
    [verdicts],
  );
  return (
    <div className={classNames('review', judged < steps.length && 'unfinished', retry && 'retrying')}>
      <div className="chart-row">
        <CommandButton id="previous-move" icon={ChevronLeft} />
        <ChanceChart verdicts={verdicts} moves={steps.length} outcome={outcome} ply={ply} onChoose={choose} />
        <CommandButton id="next-move" icon={ChevronRight} />
      </div>
      {ply < steps.length ? (
        <VerdictText display={display} cell={steps[ply].cell} verdict={verdicts[ply]} retry={retry} />
      ) : (
        <div className="verdict">
          {judged === steps.length ? <Summary names={display.names} /> : t('review.judging')}
        </div>
      )}
      <ReviewButtons retry={retry} />
      {judged < steps.length && (
        <div className="review-progress">
          <progress max={steps.length} value={judged} aria-label={t('review.progress')} />
          <Button look="quiet" onClick={() => setIsPaused(!isPaused)}>
            {t(isPaused ? 'review.resume' : 'app.cancel')}
          </Button>
        </div>
      )}
      <MoveList
        shape={display.scene.shape}
        axis={display.axis}
        names={display.names}
        steps={steps}
        current={ply}
        onChoose={choose}
        badge={badge}
        listed={listed}
      />
    </div>
  );
}
