import type { ReactNode } from 'react';
import { performanceOf } from '#shared/minroob/computer/review.ts';
import { turningPointsOf } from '#shared/minroob/match/verdict.ts';
import { type PerPlayer, PLAYERS } from '#shared/minroob/position/types.ts';
import { useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useMatch } from '../../../table/state/use-table.ts';

/** How each player did over the whole game. */
export function Summary({ names }: { names: PerPlayer<string> }): ReactNode {
  const t = useT();
  const [{ steps }, verdicts] = [useMatch('line'), useMatch('verdicts')];
  const [worst] = turningPointsOf(verdicts).sort(
    (a, b) => (verdicts[b]?.loss ?? 0) - (verdicts[a]?.loss ?? 0),
  );
  return (
    <div className="performances">
      {PLAYERS.map((player) => {
        const { accuracy, found, expected } = performanceOf(player, steps, verdicts);
        return (
          <div key={player}>
            <h2>
              <Token player={player} />
              <bdi className="clipped">{names[player - 1]}</bdi>
            </h2>
            {accuracy !== null && (
              <p title={t('review.accuracyMeaning')}>
                {t('review.accuracy', { percent: t.percent(accuracy) })}
              </p>
            )}
            <p className="muted" title={t('review.luckMeaning')}>
              {t('review.luck', { found, expected })}
            </p>
          </div>
        );
      })}
      <p className="costliest">
        {worst === undefined
          ? t('review.noMistake')
          : t('review.costliest', { move: worst + 1, name: names[steps[worst].player - 1] })}
      </p>
    </div>
  );
}
