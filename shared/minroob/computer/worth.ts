/** What a position is worth to the player who looks ahead, from their expected lead and the bits still unknown. */
export type Worth = (lead: number, bits: number) => number;

export const expectedLead: Worth = (lead) => lead;

/** The more that is left to guess, the more there is to gain from looking ahead again. */
const EDGE = 0.08;

/** A draw counts as half. The spread of the final lead is fitted to games between greedy players. */
export const winningChance: Worth = (lead, bits) => {
  if (bits === 0) return (Math.sign(lead) + 1) / 2;
  const spread = 0.85 * Math.cbrt(bits);
  return 1 / (1 + Math.exp(-1.7 * (lead / spread + EDGE * spread)));
};
