import type { ReactNode } from 'react';

/** All that the dock may say, the most important first. It says one thing at a time. */
const RANKS = [
  'request',
  'explanation',
  'note',
  'earlierMove',
  'connection',
  'heldPress',
  'ownRequest',
  'lens',
  'news',
] as const;

export type DockMessages = Partial<Record<(typeof RANKS)[number], ReactNode>>;

export function mostImportant(messages: DockMessages): ReactNode {
  return RANKS.map((rank) => messages[rank]).find(Boolean);
}
