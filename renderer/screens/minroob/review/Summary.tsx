import type { ReactNode } from 'react';
import type { MessageKey } from '#shared/catalogs/catalog.ts';
import { costliestHabit, type Habit } from '#shared/minroob/computer/habits.ts';
import type { GameSummary } from '#shared/minroob/computer/performance.ts';
import { FEWEST_CHOICES, luckOf, summaryOf } from '#shared/minroob/computer/performance.ts';
import type { Verdict } from '#shared/minroob/match/verdict.ts';
import type { PerPlayer, Player } from '#shared/minroob/position/types.ts';
import { PLAYERS } from '#shared/minroob/position/types.ts';
import { useT } from '../../../services/hooks.ts';
import { Token } from '../../../table/players/Token.tsx';
import { useMatch } from '../../../table/state/use-table.ts';

function openingKey({ better, luckier, isComparable }: GameSummary): MessageKey {
  if (!isComparable) return luckier ? 'summary.onlyLucky' : 'summary.tooShort';
  if (!better) return luckier ? 'summary.lucky' : 'summary.even';
  return !luckier
    ? 'summary.better'
    : luckier === better
      ? 'summary.betterAndLucky'
      : 'summary.betterButUnlucky';
}

/** Of the people at this screen. Null until every move is judged. */
export function useHabit(): Habit | null {
  const [{ steps }, verdicts, seats] = [useMatch('line'), useMatch('verdicts'), useMatch('seats')];
  const people = PLAYERS.filter((player) => seats[player - 1].kind === 'person');
  return steps.every((_, move) => verdicts[move]) ? costliestHabit(people, steps, verdicts) : null;
}

/** How each player did over the whole game, once all of it is judged. Its words come from the figures under them. */
export function Summary({ names }: { names: PerPlayer<string> }): ReactNode {
  const t = useT();
  const [line, verdicts, habit] = [useMatch('line'), useMatch('verdicts') as readonly Verdict[], useHabit()];
  const summary = summaryOf(line, verdicts);
  const { better, luckier, turn, performances } = summary;
  const nameOf = (player: Player | null): string => (player ? names[player - 1] : '');
  const signed = new Intl.NumberFormat(t.locale, { signDisplay: 'exceptZero', minimumFractionDigits: 1 });
  return (
    <div className="performances">
      <p className="game-summary">
        {t(openingKey(summary), { better: nameOf(better), luckier: nameOf(luckier) })}{' '}
        {turn && t(`summary.${turn.by}`, { move: turn.move + 1, name: nameOf(line.steps[turn.move].player) })}
      </p>
      {PLAYERS.map((player) => {
        const performance = performances[player - 1];
        const { accuracy, choices, found } = performance;
        const luck = luckOf(performance);
        return (
          <div key={player}>
            <h2>
              <Token player={player} />
              <bdi className="clipped">{names[player - 1]}</bdi>
            </h2>
            <p title={t('review.accuracyMeaning')}>
              {choices < FEWEST_CHOICES
                ? t('review.fewChoices')
                : t('review.accuracy', { percent: t.percent(Math.round(100 * accuracy) / 100) })}
            </p>
            <p title={t('review.luckMeaning', { found, expected: found - luck })}>
              {t('review.luck', { mines: signed.format(luck) })}
            </p>
          </div>
        );
      })}
      {habit && (
        <p className="game-summary habit">
          {t(`summary.habit-${habit.skill}`, { name: nameOf(habit.player), count: habit.moves })}
        </p>
      )}
    </div>
  );
}
