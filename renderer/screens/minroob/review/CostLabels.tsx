import type { CSSProperties, ReactNode } from 'react';
import type { Verdict, Verdicts } from '#shared/minroob/match/verdict.ts';
import { Badge } from './Badge.tsx';

interface CostLabelsProps {
  readonly verdicts: Verdicts;
  /** The labelled moves, in order. */
  readonly turns: readonly number[];
  readonly moves: number;
}

/** What the turning points cost. Each label stands in the half of the chart that its dot leaves free. */
export function CostLabels({ verdicts, turns, moves }: CostLabelsProps): ReactNode {
  const sideOf = (move: number): string => ((verdicts[move] as Verdict).winChance > 0.5 ? 'low' : 'high');
  return ['high', 'low'].map((side) => {
    const row = turns.filter((move) => sideOf(move) === side);
    return (
      <div key={side} className={`costs ${side}`}>
        {row.map((move, at) => (
          <span
            key={move}
            className="cost"
            style={{ '--step': (move - (row[at - 1] ?? 0)) / moves } as CSSProperties}
          >
            <Badge verdict={verdicts[move] as Verdict} isCostShown />
          </span>
        ))}
      </div>
    );
  });
}
