// Draws every icon file, and the mines, from the drawings in renderer/art. Run it after changing one, and commit the results.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { PROJECT_ROOT } from './runtime/shell.ts';

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512, 1024];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 128, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

const artwork = readFileSync(join(PROJECT_ROOT, 'renderer/art/icon.svg'), 'utf8');

function png(size: number, viewBox = '0 0 512 512', background?: string): Buffer {
  const plain = background ? artwork.replace(/<rect [^>]*>/, '') : artwork;
  const svg = plain.replace(/viewBox="[^"]*"/, `viewBox="${viewBox}"`);
  return new Resvg(svg, {
    background,
    fitTo: { mode: 'width', value: size },
    font: { loadSystemFonts: false },
  })
    .render()
    .asPng();
}

function ico(): Buffer {
  const images = WINDOWS_SIZES.map((size) => png(size));
  const directory = Buffer.alloc(6 + 16 * images.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(images.length, 4);
  let offset = directory.length;
  images.forEach((image, index) => {
    const at = 6 + 16 * index;
    directory.fill(WINDOWS_SIZES[index] % 256, at, at + 2);
    directory.writeUInt16LE(1, at + 4);
    directory.writeUInt16LE(32, at + 6);
    directory.writeUInt32LE(image.length, at + 8);
    directory.writeUInt32LE(offset, at + 12);
    offset += image.length;
  });
  return Buffer.concat([directory, ...images]);
}

function icnsChunk(type: string, content: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(8 + content.length, 4);
  return Buffer.concat([header, content]);
}

function icns(): Buffer {
  // macOS icons keep a margin of a tenth on each side.
  const images = Object.entries(MAC_SIZES).map(([type, size]) =>
    icnsChunk(type, png(size, '-32 -32 576 576')),
  );
  return icnsChunk('icns', Buffer.concat(images));
}

function write(path: string, content: Buffer): void {
  mkdirSync(join(PROJECT_ROOT, path, '..'), { recursive: true });
  writeFileSync(join(PROJECT_ROOT, path), content);
}

for (const size of LINUX_SIZES) write(`build/icons/${size}x${size}.png`, png(size));
write('build/icon.ico', ico());
write('build/icon.icns', icns());
for (const size of [192, 512]) write(`renderer/platforms/web/public/icon-${size}.png`, png(size));
// Phones cut their own shape out of this one.
write('renderer/platforms/web/public/icon-maskable.png', png(512, '-8 -8 528 528', '#212a3c'));
for (const player of [0, 1, 2]) {
  const token = new Resvg(readFileSync(join(PROJECT_ROOT, `renderer/art/token-${player}.svg`)), {
    fitTo: { mode: 'width', value: 192 },
  });
  write(`renderer/art/token-${player}.png`, token.render().asPng());
}
