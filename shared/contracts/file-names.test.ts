import { expect, it } from 'vitest';
import { en } from '../catalogs/en.ts';
import { createTranslator } from '../messages/translator.ts';
import { gameFileStem } from './file-names.ts';

it.each([
  [['Ann', 'Bo'], 'Ann vs Bo'],
  [['مینا', 'Bo'], 'مینا vs Bo'],
  [['../x', '..\\y'], 'x vs .. y'],
  [['<img src=x onerror=a>', ''], 'img src=x onerror=a'],
  [['{second}', '$&'], '{second} vs $&'],
  [['nul', ''], 'Minroob'],
  [['...', ''], 'Minroob'],
  [['', ''], 'Minroob'],
] as const)('offers to save %j as %s', (names, stem) => {
  expect(gameFileStem({ names, computer: null }, createTranslator(en, 'en'))).toBe(stem);
});

it('names the computer, and not whoever had its seat before', () => {
  const seating = { names: ['Ann', 'Bo'], computer: { seat: 1, level: 'hard' } } as const;
  expect(gameFileStem(seating, createTranslator(en, 'en'))).toBe('Hard computer vs Bo');
});
