import type { ReactNode } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { GameSummary } from '#shared/minroob/computer/performance.ts';
import { FEWEST_CHOICES, performanceOf, summaryOf } from '#shared/minroob/computer/performance.ts';
import type { Verdict } from '#shared/minroob/match/verdict.ts';
import type { PerPlayer, Player } from '#shared/minroob/position/types.ts';
import { PLAYERS } from '#shared/minroob/position/types.ts';
import type { Step } from '#shared/minroob/rules/line.ts';
import { outcomeOfLine } from '#shared/minroob/rules/line.ts';
import { useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useMatch } from '../../../table/state/use-table.ts';

/** Who played better and who was luckier, and then where the game turned. */
function summaryText(
  { better, luckier, turn }: GameSummary,
  steps: readonly Step[],
  names: PerPlayer<string>,
  t: Translator,
): string {
  const nameOf = (player: Player | null): string => (player ? names[player - 1] : '');
  const withBetter = !luckier ? 'better' : luckier === better ? 'betterAndLucky' : 'betterButUnlucky';
  const how = t(`summary.${better ? withBetter : luckier ? 'lucky' : 'even'}`, {
    better: nameOf(better),
    luckier: nameOf(luckier),
  });
  return turn
    ? `${how} ${t(`summary.${turn.by}`, { move: turn.move + 1, name: nameOf(steps[turn.move].player) })}`
    : how;
}

/** How each player did over the whole game, once all of it is judged. */
export function Summary({ names }: { names: PerPlayer<string> }): ReactNode {
  const t = useT();
  const [line, verdicts] = [useMatch('line'), useMatch('verdicts') as readonly Verdict[]];
  const { steps } = line;
  const summary = summaryOf(steps, verdicts, line.ending?.reason === 'resigned' ? null : outcomeOfLine(line));
  return (
    <div className="performances">
      <p className="game-summary">{summaryText(summary, steps, names, t)}</p>
      {PLAYERS.map((player) => {
        const { accuracy, choices, found, expected } = performanceOf(player, steps, verdicts);
        return (
          <div key={player}>
            <h2>
              <Token player={player} />
              <bdi className="clipped">{names[player - 1]}</bdi>
            </h2>
            <p title={t('review.accuracyMeaning')}>
              {choices < FEWEST_CHOICES
                ? t('review.fewChoices')
                : t('review.accuracy', { percent: t.percent(accuracy) })}
            </p>
            <p className="muted" title={t('review.luckMeaning')}>
              {t('review.luck', { found, expected })}
            </p>
          </div>
        );
      })}
    </div>
  );
}
