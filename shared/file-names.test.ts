import { expect, it } from 'vitest';
import { gameFileStem } from './file-names.ts';
import { en } from './messages/en.ts';
import { createTranslator } from './messages/translator.ts';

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
  expect(gameFileStem(names, createTranslator(en, 'en'))).toBe(stem);
});
