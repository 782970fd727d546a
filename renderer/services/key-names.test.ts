import { expect, it } from 'vitest';
import { en } from '#shared/catalogs/en.ts';
import { fa } from '#shared/catalogs/fa.ts';
import { createTranslator } from '#shared/messages/translator.ts';
import { keyName } from './key-names.ts';

it('names a key by what is printed on it, or in the player’s language', () => {
  const codes = ['KeyZ', 'KeyX', 'Semicolon', 'ShiftLeft', 'NumpadAdd', 'Numpad4'];
  expect(codes.map((code) => keyName(code, { KeyZ: 'Y' }, createTranslator(en, 'en')))).toEqual([
    'Y',
    'X',
    ';',
    'Left Shift',
    'Num +',
    'Num 4',
  ]);
  expect(keyName('Space', {}, createTranslator(fa, 'fa'))).toBe('فاصله');
});
