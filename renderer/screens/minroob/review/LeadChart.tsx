import type { MouseEvent, ReactNode } from 'react';
import { clamp } from '#shared/values.ts';
import { useT } from '../../../services/language.ts';

interface LeadChartProps {
  /** Player 1's lead before the first move and after each. */
  readonly leads: readonly number[];
  readonly ply: number;
  readonly onChoose: (move: number) => void;
}

/** The lead through the game: above the line in player 1's colour, below it in player 2's. */
export function LeadChart({ leads, ply, onChoose }: LeadChartProps): ReactNode {
  const t = useT();
  const [first, second] = [1, -1].map((side) => leads.reduce((most, lead) => Math.max(most, side * lead), 0));
  const reach = Math.max(first, second, 2) * 1.1;
  const area = (keep: (a: number, b: number) => number): string =>
    `M0 0${leads.map((lead) => `V${-keep(lead, 0)}h1`).join('')}V0z`;

  function onClick({ currentTarget, clientX }: MouseEvent): void {
    const { x, width } = currentTarget.getBoundingClientRect();
    onChoose(clamp(Math.floor(((clientX - x) / width) * leads.length), 0, leads.length - 2));
  }

  return (
    <div className="lead">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the move list below does the same by keys */}
      <svg
        className="lead-chart"
        viewBox={`0 ${-reach} ${leads.length} ${2 * reach}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('review.chart', { first, second })}
        onClick={onClick}
      >
        <path data-player="1" d={area(Math.max)} />
        <path data-player="2" d={area(Math.min)} />
        <line x2={leads.length} />
        <line className="now" x1={ply + 0.5} x2={ply + 0.5} y1={-reach} y2={reach} />
      </svg>
      {[first, second].map(
        (lead, side) =>
          lead > 0 && (
            <small key={side} className={`caption lead-${side + 1}`} aria-hidden>
              {t('review.lead', { lead })}
            </small>
          ),
      )}
    </div>
  );
}
