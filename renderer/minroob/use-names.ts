import { useMemo } from 'react';
import { shownNames } from '#shared/minroob/names.ts';
import type { PerPlayer } from '#shared/minroob/types.ts';
import { useT } from '../shell/shell-store.ts';
import { useMinroob } from './minroob-store.ts';

export function useNames(): PerPlayer<string> {
  const t = useT();
  const names = useMinroob((state) => state.match.names);
  const computer = useMinroob((state) => state.match.computer);
  return useMemo(() => shownNames({ names, computer }, t), [names, computer, t]);
}
