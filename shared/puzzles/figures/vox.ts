// MagicaVoxel's files: a header, then chunks that each state their length. Only the models and the palette are read.
import { fail, type Result, succeed } from '../../result.ts';
import { range } from '../../values.ts';
import type { FigureFile } from './figure.ts';
import { figureOfVoxels } from './voxels.ts';

const MAGIC = 'VOX ';
const FILE_HEADER = 8;
const CHUNK_HEADER = 12;
const COLOURS = 255;
const MOST_MODELS = 1000;

/** For a file without a palette: a cube of six levels less its black, then ramps of red, green, blue and grey. */
function defaultPalette(): number[][] {
  const ramp = [14, 13, 11, 10, 8, 7, 5, 4, 2, 1].map((level) => 17 * level);
  return [
    ...range(215).map((at) => [36, 6, 1].map((step) => 255 - 51 * (Math.floor(at / step) % 6))),
    ...range(4).flatMap((hue) =>
      ramp.map((level) => range(3).map((part) => (hue === 3 || hue === part ? level : 0))),
    ),
  ];
}

function nameAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

function lengthAt(bytes: Uint8Array, at: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(at, true);
}

/** A typed figure's title may begin with the same letters, but has no zero byte after them. */
export function isVox(bytes: Uint8Array): boolean {
  return nameAt(bytes, 0) === MAGIC && (bytes.length < FILE_HEADER || bytes[FILE_HEADER - 1] === 0);
}

export function parseVox(bytes: Uint8Array): Result<FigureFile> {
  const start = FILE_HEADER + CHUNK_HEADER;
  if (bytes.length < start) return fail('voxCut');
  if (nameAt(bytes, FILE_HEADER) !== 'MAIN') return fail('voxDamaged');
  const first = start + lengthAt(bytes, start - 8);
  const end = first + lengthAt(bytes, start - 4);
  if (end > bytes.length) return fail('voxCut');

  const models: Uint8Array[] = [];
  let palette = defaultPalette();
  for (let at = first; at < end; ) {
    const from = at + CHUNK_HEADER;
    if (from > end) return fail('voxDamaged');
    const [name, content] = [nameAt(bytes, at), bytes.subarray(from, from + lengthAt(bytes, at + 4))];
    at = from + lengthAt(bytes, at + 4) + lengthAt(bytes, at + 8);
    if (at > end) return fail('voxDamaged');
    if (name === 'XYZI') {
      if (content.length < 4 || 4 + 4 * lengthAt(content, 0) > content.length) return fail('voxDamaged');
      if (lengthAt(content, 0) > 0) models.push(content.subarray(4, 4 + 4 * lengthAt(content, 0)));
    } else if (name === 'RGBA') {
      if (content.length < 4 * COLOURS) return fail('voxDamaged');
      palette = range(COLOURS).map((index) => [...content.subarray(4 * index, 4 * index + 3)]);
    }
  }
  if (models.length === 0) return fail('voxEmpty');
  if (models.length > MOST_MODELS) return fail('voxManyModels', { models: models.length, most: MOST_MODELS });
  // A voxel counts its colour from 1.
  return succeed({ choices: models.map((voxels) => figureOfVoxels(voxels, [palette[0], ...palette])) });
}
