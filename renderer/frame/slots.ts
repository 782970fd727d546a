import { createContext, type ReactNode } from 'react';

/** What stands on every screen, and is none of theirs. */
export interface Slots {
  /** At the start of the top bar's actions. */
  readonly status?: ReactNode;
  /** A menu in the page, where the platform has no menu bar. */
  readonly menu?: ReactNode;
  /** Among the notices. */
  readonly offers?: ReactNode;
}

export const SlotsContext = createContext<Slots>({});
