import { expect, it } from 'vitest';
import { range } from '../../values.ts';
import { isAtMatchPoint, uncatchable } from './rules.ts';

it('calls it match point exactly where one more mine would decide an undecided game', () => {
  for (const mines of range(18).slice(1))
    for (const first of range(mines + 1))
      for (const second of range(mines + 1 - first)) {
        const now = { mines, scores: [first, second] };
        const isOpen = first + second < mines && uncatchable(now) === null;
        expect([isAtMatchPoint(now, 1), isAtMatchPoint(now, 2)]).toEqual([
          isOpen && uncatchable({ mines, scores: [first + 1, second] }) === 1,
          isOpen && uncatchable({ mines, scores: [first, second + 1] }) === 2,
        ]);
      }
});
