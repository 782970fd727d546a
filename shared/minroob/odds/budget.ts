/**
 * Milliseconds from any origin. Engines are handed a clock; they never read one of their own. A costly step tells it
 * the `work` done, in table entries, so that a clock can count that instead of time.
 */
export type Clock = (work?: number) => number;

/** What a computation may still spend. Work is counted too, so that one seed gives one result on any machine. */
export interface Budget {
  readonly clock: Clock;
  readonly until: number;
  /** In table entries of about eight bytes, which bounds both memory and time. */
  entries: number;
}

/** About 50 MB, which leaves room for the tables that are outgrown on the way. */
export const MOST_ENTRIES = 6_000_000;

/** A budget that no time can end. */
export function untimed(): Budget {
  return { clock: () => 0, until: 1, entries: MOST_ENTRIES };
}

/** Takes `entries` from the budget, and says whether it held. */
export function spend(budget: Budget, entries: number): boolean {
  budget.entries -= entries;
  return budget.entries >= 0 && budget.clock(entries) < budget.until;
}
