import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Standing } from '#shared/data/scores.ts';
import type { Tally } from '#shared/minroob/match.ts';
import { DRAW, type Outcome, type PerPlayer, PLAYERS } from '#shared/minroob/types.ts';
import { Button } from '../../../controls/Button.tsx';
import { useT } from '../../../services/language.ts';
import { Token } from '../../../table/players/Token.tsx';
import { outcomeText } from '../../../table/players/telling.ts';
import './result.css';

interface ResultProps {
  readonly outcome: Outcome;
  readonly scores: PerPlayer<number>;
  readonly names: PerPlayer<string>;
  /** With this game counted. */
  readonly tally: Tally;
  readonly wasHelped: boolean;
  /** Mines are still hidden, but too few to matter. */
  readonly isEarly: boolean;
  /** Against this level of the computer, with this game counted. */
  readonly record?: Standing;
  readonly onRematch: () => void;
  /** Absent for a game with no moves. */
  readonly onReview?: () => void;
}

export function Result({
  outcome,
  scores,
  names,
  tally,
  wasHelped,
  isEarly,
  record,
  onRematch,
  onReview,
}: ResultProps): ReactNode {
  const {
    wins: [first, second],
    draws,
  } = tally;
  const t = useT();
  return (
    <section className="result card stack" data-player={outcome} aria-labelledby="result-title">
      <div className="result-tokens">
        {PLAYERS.map(
          (player) => (outcome === DRAW || outcome === player) && <Token key={player} player={player} />,
        )}
      </div>
      <div>
        <h2 id="result-title">{outcomeText(outcome, names, t)}</h2>
        <p className="muted">
          {t('game.finalScore', { high: Math.max(...scores), low: Math.min(...scores) })}
        </p>
        {isEarly && <p className="muted">{t('game.endedEarly')}</p>}
        {first + second + draws > 1 && (
          <p className="muted">
            {t(draws > 0 ? 'game.seriesWithDraws' : 'game.series', { first, second, count: draws })}
          </p>
        )}
        {record && <p className="muted">{t('level.record', { ...record })}</p>}
        {wasHelped && <p className="muted">{t('game.helpUsed')}</p>}
      </div>
      <div className="row">
        <Button look="primary" icon={RotateCcw} onClick={onRematch}>
          {t('game.rematch')}
        </Button>
        {onReview && <Button onClick={onReview}>{t('command.review')}</Button>}
      </div>
    </section>
  );
}
