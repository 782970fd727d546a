import { expect, it } from 'vitest';
import { wheelStepper } from './wheel-steps.ts';

const SWIPE = [1, 4, 12, 31, 64, 120, 101, 83, 60, 41, 27, 16, 9, 5, 3, 2, 1];

function steps(deltas: number[], gapMs: number, deltaMode = 0) {
  const step = wheelStepper();
  return deltas.map((deltaY, at) => step({ deltaY, deltaMode, timeStamp: at * gapMs })).filter(Boolean);
}

it('steps once for each notch, however fast the wheel turns', () => {
  expect(steps([120, 120, 120, -120], 10)).toEqual([1, 1, 1, -1]);
  expect(steps([53, 53], 400)).toEqual([1, 1]);
  expect(steps([3, 3], 10, 1)).toEqual([1, 1]);
  expect(steps([4.000244140625, 4.000244140625], 90)).toEqual([1, 1]);
});

it('counts each of the notches that a slow frame has merged', () => {
  expect(steps([120, 240, 120, 360], 16)).toEqual([1, 2, 1, 3]);
  expect(steps([-53, -106], 16)).toEqual([-1, -2]);
});

it('steps once for a swipe and its glide', () => expect(steps(SWIPE, 16)).toEqual([1]));

it('steps again for a second swipe that starts during the glide', () => {
  expect(steps([...SWIPE, ...SWIPE], 16)).toEqual([1, 1]);
});

it('ignores a resting finger', () => expect(steps([1, -1, 2, 0, 1], 16)).toEqual([]));
