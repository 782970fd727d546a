import { expect, it } from 'vitest';
import { checkCrowding, checkExtent } from './extent.ts';
import { MAX_VALUES } from './limits.ts';

it.each([
  ['as many values as may be', Array(MAX_VALUES).fill([])],
  ['punctuation inside a string', { note: `\\"${',[{'.repeat(MAX_VALUES + 1)}` }],
])('takes %s for no crowd', (_, data) => {
  expect([checkExtent(data), checkCrowding(JSON.stringify(data))]).toEqual([null, null]);
});

it('refuses a crowd as counting its values would', () => {
  const data = Array(MAX_VALUES + 1).fill({});
  expect(checkCrowding(JSON.stringify(data))).toEqual(checkExtent(data));
  expect(checkExtent(data)?.problem.code).toBe('tooManyValues');
});
