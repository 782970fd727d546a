import type { ReactNode } from 'react';
import { LETTERS } from '#shared/minroob/clues/letters.ts';
import { SIDES } from '../board/overlays.ts';

/** The letters of a number or a cell, as the boards show them. */
export function SideChip({ letters }: { letters: string }): ReactNode {
  const side = SIDES[(LETTERS as readonly string[]).indexOf(letters)] ?? 'shared';
  return <b className={`side-chip ${side}`}>{letters}</b>;
}
