import { useMemo } from 'react';
import { shownNames } from '#shared/minroob/match/names.ts';
import type { PerPlayer } from '#shared/minroob/position/types.ts';
import { useT } from '../../services/hooks.ts';
import { useMatch } from '../state/use-table.ts';

export function useNames(): PerPlayer<string> {
  const t = useT();
  const [names, seats] = [useMatch('names'), useMatch('seats')];
  return useMemo(() => shownNames({ names, seats }, t), [names, seats, t]);
}
