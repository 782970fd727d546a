import { useMemo } from 'react';
import type { Translator } from '#shared/messages/translator.ts';
import type { Match } from '#shared/minroob/match.ts';
import type { PerPlayer } from '#shared/minroob/types.ts';
import { useT } from '../shell/shell-store.ts';
import { useMinroob } from './minroob-store.ts';

export function shownNames({ names }: Pick<Match, 'names'>, t: Translator): PerPlayer<string> {
  return [names[0] || t('game.player', { number: 1 }), names[1] || t('game.player', { number: 2 })];
}

export function useNames(): PerPlayer<string> {
  const t = useT();
  const names = useMinroob((state) => state.match.names);
  return useMemo(() => shownNames({ names }, t), [names, t]);
}
