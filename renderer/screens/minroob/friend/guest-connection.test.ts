import { expect, it } from 'vitest';
import { retryDelay } from './guest-connection.ts';

function triesWithin(ms: number) {
  let tries = 0;
  for (let outage = 0; outage < ms; outage += retryDelay(outage)) tries++;
  return tries;
}

it('tries often at first, and about once a minute in a long outage', () => {
  expect(triesWithin(5000)).toBeGreaterThan(8);
  expect(triesWithin(2 * 3_600_000)).toBeLessThan(200);
});
