import { expect, it } from 'vitest';
import { breaches } from './rules.ts';

const check = (...pairs: string[]) =>
  breaches(pairs.map((pair) => ({ from: pair.split(' ')[0], to: pair.split(' ')[1] }))).join('\n');

it('lets imports point downward', () => {
  expect(
    check('renderer/app/a.ts renderer/screens/blocks/b.ts', 'renderer/table/a.ts shared/minroob/line.ts'),
  ).toBe('');
});

it.each([
  ['is above', 'renderer/services/a.ts renderer/table/b.ts'],
  ['no screen imports another', 'renderer/screens/blocks/a.ts renderer/screens/minroob/b.ts'],
  ['may know the mines', 'renderer/table/board/a.ts shared/minroob/files/save.ts'],
  ['is no floor', 'renderer/misc/a.ts renderer/table/b.ts'],
  ['import each other', 'shared/a/x.ts shared/b/c/y.ts', 'shared/b/z.ts shared/a/w.ts'],
  ['import each other', 'shared/x.ts shared/a/y.ts', 'shared/a/y.ts shared/z.ts'],
  ['import each other', 'main/a/x.ts main/b/x.ts', 'main/b/x.ts main/c/x.ts', 'main/c/x.ts main/a/y.ts'],
])('finds that %s', (breach, ...pairs) => expect(check(...pairs)).toContain(breach));
