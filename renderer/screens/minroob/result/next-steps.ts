import { ChevronsUp, Download, type LucideIcon, RotateCcw, Search } from 'lucide-react';
import { levelAbove } from '#shared/minroob/match/levels.ts';
import { computerOf } from '#shared/minroob/match/seats.ts';
import { type Outcome, opponentOf } from '#shared/minroob/position/types.ts';
import { useIsEnabled, useServices, useT } from '../../../services/hooks.ts';
import { useTableFact } from '../../../table/state/use-table.ts';
import { useGame, useIsDealing, useMinroob } from '../game/context.ts';
import { ownSeatOf } from './result-text.ts';

export interface NextStep {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly isBusy?: boolean;
  readonly isReview?: boolean;
  run(): void;
}

/** A game that was given up sooner has nothing to learn from. */
const FEWEST_TO_REVIEW = 3;

/** What can be done after a game, the best first: the next level after a win, and the review after a loss. */
export function useNextSteps(outcome: Outcome): NextStep[] {
  const [{ commands, platform }, t] = [useServices(), useT()];
  const [{ table }, { games }, isBusy] = [useGame(), useMinroob(), useIsDealing()];
  const [canRematch, canReview] = [useIsEnabled('rematch'), useIsEnabled('review')];
  const match = useTableFact(({ match }) => match.state.match);
  const [computer, own] = [computerOf(match.seats), ownSeatOf(match)];
  const level = computer && outcome === own ? levelAbove(computer.level) : null;
  const climb = computer &&
    level && {
      label: t('level.next', { level: t(`level.${level}`) }),
      icon: ChevronsUp,
      isBusy,
      run: () => games.startAgainst(table, { ...computer, level }),
    };
  const rematch = canRematch && {
    label: t('command.rematch'),
    icon: RotateCcw,
    isBusy,
    run: () => commands.run('rematch'),
  };
  const review = canReview && {
    label: t('command.review'),
    icon: Search,
    isReview: true,
    run: () => commands.run('review'),
  };
  const save = platform.isGuestPage && {
    label: t('command.save'),
    icon: Download,
    run: () => commands.run('save'),
  };
  const isLost = own !== null && outcome === opponentOf(own) && match.line.steps.length >= FEWEST_TO_REVIEW;
  return [...(isLost ? [review, rematch] : [climb, rematch, review]), save].flatMap((step) => step || []);
}
