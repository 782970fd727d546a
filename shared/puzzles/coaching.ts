// What a puzzle's player can be told. It sees only what they see.
import { analyseSteadily } from '../minroob/odds/steady.ts';
import type { PublicView } from '../minroob/position/types.ts';
import { type Advice, provedAdvice } from '../minroob/proofs/advice.ts';
import { seededRandom } from '../random.ts';
import { fail, type Result, succeed } from '../result.ts';

/** The easiest call that there is. Opening a ruled-out cell is one, for its number may be the way on. */
export function nextCall(view: PublicView): Result<Advice> {
  const advice = provedAdvice(view, () => true, false);
  return advice ? succeed(advice) : fail('noStep');
}

export interface Hindsight {
  /** Whether the cell could be known: by a proof, only by counting every layout, or not at all. */
  readonly known: 'proved' | 'counted' | 'not-yet';
  /** Its proof, or else that of a cell that had one. */
  readonly advice: Advice;
}

/** On a wrong call, from the position before it. */
export function hindsightOn(view: PublicView, cell: number, rulesOut: boolean): Result<Hindsight> {
  const odds = analyseSteadily(view, seededRandom(''));
  if (!odds.ok) return odds;
  const isCertain = (odds.value.chances[cell] as number) % 1 === 0;
  const proved = (isCertain || !odds.value.isExact) && provedAdvice(view, cell, rulesOut);
  if (proved) return succeed({ known: 'proved', advice: proved });
  const other = nextCall(view);
  return other.ok ? succeed({ known: isCertain ? 'counted' : 'not-yet', advice: other.value }) : other;
}
