import { CircleHelp, GraduationCap, Lightbulb, Percent } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MenuChoice } from '../../../frame/MenuButton.tsx';
import { MenuButton } from '../../../frame/MenuButton.tsx';
import { useIsEnabled, useServices, useT } from '../../../services/hooks.ts';
import { useFriend, useTableFact } from '../../../table/state/use-table.ts';
import { useGame, usePanel } from '../game/context.ts';
import { askWhy } from './help.ts';

/** Hint, odds and their reasons. Where a friend has yet to allow them, it asks. */
export function CoachMenu(): ReactNode {
  const { commands } = useServices();
  const t = useT();
  const game = useGame();
  const [canHint, showsOdds, friend] = [useIsEnabled('hint'), usePanel('showsOdds'), useFriend()];
  const isCoached = useTableFact(({ rights }) => rights.odds);
  const canAsk = useTableFact(({ rights }) => rights.propose.help);
  if (!isCoached && !friend) return null;

  const ask = (): void => game.table.client.act({ type: 'propose', kind: 'help' });
  const choices: MenuChoice[] = isCoached
    ? [
        { label: t('command.hint'), icon: Lightbulb, isEnabled: canHint, run: () => commands.run('hint') },
        {
          label: t('hint.odds'),
          icon: Percent,
          isEnabled: true,
          isPressed: showsOdds,
          run: () => commands.run('toggle-odds'),
        },
        { label: t('command.why'), icon: CircleHelp, isEnabled: true, run: () => askWhy(game, null) },
      ]
    : [{ label: t('friend.askForHelp'), icon: Lightbulb, isEnabled: canAsk, run: ask }];
  return <MenuButton label={t('hint.coach')} icon={GraduationCap} choices={choices} />;
}
