import fc from 'fast-check';
import { expect, it } from 'vitest';
import { en } from '../catalogs/en.ts';
import { createTranslator } from '../messages/translator.ts';
import { checkStrip } from './strip.ts';

/** A header and an end, with no picture between. */
function png(width: number, height: number) {
  const bytes = Buffer.from(`89504e470d0a1a0a0000000d49484452${'00'.repeat(21)}49454e44ae426082`, 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

it.each([
  [40, 8, 8],
  [8, 40, 8],
  [75, 15, 15],
  [1280, 256, 256],
  [96, 144, 48],
])('takes %d×%d', (width, height, size) => {
  expect(checkStrip(png(width, height))).toEqual({
    ok: true,
    value: { size, columns: width / size, rows: height / size },
  });
});

it.each([
  [/100×32.*five square tiles/, png(100, 32)],
  [/tiles of 7 .*8 to 256/, png(35, 7)],
  [/tiles of 20,000 /, png(100_000, 20_000)],
  [/not a PNG/, Buffer.from('GIF89a')],
  [/damaged/, png(40, 8).subarray(0, 40)],
  [/limit of 4 MB/, Buffer.concat([png(40, 8), Buffer.alloc(2 ** 22)])],
])('refuses with %s', (message, bytes) => {
  const checked = checkStrip(bytes);
  expect(checked.ok || createTranslator(en, 'en').problem(checked.problem)).toMatch(message);
});

it('refuses any file that is cut short', () => {
  fc.assert(fc.property(fc.nat(44), (length) => !checkStrip(png(40, 8).subarray(0, length)).ok));
});
