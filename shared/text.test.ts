import { expect, it } from 'vitest';
import { cutText } from './text.ts';
import { range } from './values.ts';

it('cuts text only between whole characters', () => {
  const family = '👨‍👩‍👧';
  for (const max of range(12))
    expect(cutText(`ab${family}c`, max)).toBe(
      ['', 'a', 'ab'][max] ?? (max < 10 ? 'ab' : `ab${family}${max > 10 ? 'c' : ''}`),
    );
});
