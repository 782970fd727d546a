import { FLAGS_RULES, type HouseRules, MINE, STANDARD_RULES } from '../position/types.ts';
import type { PublicStart } from './line.ts';

/** Whether some numbers show before the first move. */
export const STARTS = ['open', 'blank'] as const;
export type StartKind = (typeof STARTS)[number];

/** How a game starts, and its rules. */
export interface Mode {
  readonly start: StartKind;
  readonly rules: HouseRules;
}

/** The ways to play that New Game offers. Each house rule can still be changed by itself. */
export const MODE_IDS = ['open', 'original', 'flags'] as const;
export type ModeId = (typeof MODE_IDS)[number];

export const MODES: Readonly<Record<ModeId, Mode>> = {
  open: { start: 'open', rules: { ...STANDARD_RULES, endWhenDecided: true } },
  original: { start: 'blank', rules: STANDARD_RULES },
  flags: { start: 'open', rules: FLAGS_RULES },
};

/** The named mode that is nearest. */
export function modeIdOf({ start, rules }: Mode): ModeId {
  return start === 'blank' ? 'original' : rules.mineKeepsTurn ? 'flags' : 'open';
}

/** A position from the middle of a game has found mines or floods, and is no open start. */
export function modeOf({ cells, rules }: Pick<PublicStart, 'cells' | 'rules'>): Mode {
  const shown = cells.filter((face) => face !== null);
  const isOpen = shown.length > 0 && !shown.includes(MINE) && !shown.includes(0);
  return { start: isOpen ? 'open' : 'blank', rules };
}
