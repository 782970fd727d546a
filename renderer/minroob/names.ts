import { useMemo } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { Match } from '#shared/minroob/match.ts';
import type { PerPlayer, Player } from '#shared/minroob/types.ts';
import { useT } from '../shell/shell-store.ts';
import { useMinroob } from './minroob-store.ts';

export function shownNames(
  { names, computer }: Pick<Match, 'names' | 'computer'>,
  t: Translator,
): PerPlayer<string> {
  const nameOf = (number: Player): string =>
    computer?.seat === number
      ? t('level.name', { level: t(`level.${computer.level}`) })
      : names[number - 1] || t('game.player', { number });
  return [nameOf(1), nameOf(2)];
}

export function useNames(): PerPlayer<string> {
  const t = useT();
  const names = useMinroob((state) => state.match.names);
  const computer = useMinroob((state) => state.match.computer);
  return useMemo(() => shownNames({ names, computer }, t), [names, computer, t]);
}
