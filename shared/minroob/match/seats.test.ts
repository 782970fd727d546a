import { expect, it } from 'vitest';
import { computerOf, seatsOf } from './seats.ts';

it('turns the saved form of the seats into seats and back', () => {
  for (const computer of [null, { seat: 1, level: 'hard' }, { seat: 2, level: 'easy' }])
    expect(computerOf(seatsOf(computer))).toEqual(computer);
});
