import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import { memo, useMemo } from 'react';
import { mistakesOf, turningPointsOf, type Verdict, type Verdicts } from '#shared/minroob/match/verdict.ts';
import type { Outcome } from '#shared/minroob/position/types.ts';
import { clamp } from '#shared/values.ts';
import { useT } from '../../../services/hooks.ts';
import { CostLabels } from './CostLabels.tsx';

const FINAL_CHANCE = { 0: 0.5, 1: 1, 2: 0 };
/** More dots than this would hide the line. */
const MOST_DOTS = 30;

interface ChanceChartProps {
  readonly verdicts: Verdicts;
  readonly moves: number;
  readonly outcome: Outcome;
  readonly ply: number;
  readonly onChoose: (move: number) => void;
}

/** Player 1's chance of winning: their colour rises above the middle, and player 2's hangs below it. */
export const ChanceChart = memo(function ChanceChart({
  verdicts,
  moves,
  outcome,
  ply,
  onChoose,
}: ChanceChartProps): ReactNode {
  const t = useT();
  const [points, mistakes, turns] = useMemo(() => {
    const known = verdicts.flatMap((verdict, move) => (verdict ? `${move} ${1 - verdict.winChance}` : []));
    return [
      [...known, `${moves} ${1 - FINAL_CHANCE[outcome]}`].join('L'),
      mistakesOf(verdicts),
      turningPointsOf(verdicts),
    ];
  }, [verdicts, moves, outcome]);
  const placed = (move: number): CSSProperties =>
    ({ '--x': move / moves, '--y': 1 - (verdicts[move] as Verdict).winChance }) as CSSProperties;

  function follow({ currentTarget, clientX, buttons }: PointerEvent): void {
    const { x, width } = currentTarget.getBoundingClientRect();
    if (buttons !== 1) return;
    const at = ((clientX - x) / width) * moves;
    // A mistake is easy to hit, even where a move is less than a pixel wide.
    const near = turns.find((move) => (Math.abs(move - at) * width) / moves < 6);
    onChoose(near ?? clamp(Math.round(at), 0, moves));
  }

  return (
    <div
      className="chances"
      role="img"
      aria-label={t('review.chart')}
      title={t('review.chart')}
      onPointerDown={follow}
      onPointerMove={follow}
    >
      {[1, 2].map((player) => (
        <svg
          key={player}
          data-player={player}
          viewBox={`0 ${(player - 1) / 2} ${moves} 0.5`}
          preserveAspectRatio="none"
          aria-hidden
        >
          <path d={`M0 0.5L${points}V0.5z`} />
        </svg>
      ))}
      <small className="caption">{t('review.chartName')}</small>
      <i className="now" style={{ '--x': ply / moves } as CSSProperties} />
      {(mistakes.length > MOST_DOTS ? turns : mistakes).map((move) => (
        <i key={move} className={`dot ${verdicts[move]?.grade}`} style={placed(move)} />
      ))}
      <CostLabels verdicts={verdicts} turns={turns} moves={moves} />
    </div>
  );
});
