import { checkFileSize } from '../file-size.ts';
import { fail, type Result, succeed } from '../result.ts';
import type { StripFormat, TileGrid } from './strip-formats.ts';

export const MAX_STRIP_MEGABYTES = 4;
export const MIN_TILE_SIZE = 8;
export const MAX_TILE_SIZE = 256;
export const MAX_SKIN_NAME_LENGTH = 40;

/** A skin that a player brought. One without a layout has ours. */
export interface OwnSkin extends Partial<StripFormat> {
  readonly id: string;
  readonly name: string;
  /** Its strip, byte for byte as imported, in base64. */
  readonly png: string;
}

export type SkinChange = Pick<OwnSkin, 'id'> & Partial<Omit<OwnSkin, 'png'>>;

/** Columns and rows: a strip of five or a block of six, either way round. */
const GRIDS = [
  [5, 1],
  [1, 5],
  [2, 3],
  [3, 2],
];

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const HEADER_CHUNK = 0x49484452;
const END_CHUNK = 0x49454e44;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;

function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, at) => bytes[at] === byte);
}

function reachesEnd(view: DataView): boolean {
  for (
    let at = SIGNATURE.length;
    at + CHUNK_FRAME <= view.byteLength;
    at += CHUNK_FRAME + view.getUint32(at)
  ) {
    if (view.getUint32(at + 4) === END_CHUNK) return true;
  }
  return false;
}

/** Checks a strip from its header, without decoding it, and says how it divides into tiles. */
export function checkStrip(bytes: Uint8Array): Result<TileGrid> {
  const tooLarge = checkFileSize(bytes.length, MAX_STRIP_MEGABYTES);
  if (tooLarge) return tooLarge;
  if (!isPng(bytes)) return fail('notPng');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 24 || view.getUint32(12) !== HEADER_CHUNK) return fail('brokenPng');
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const grid = GRIDS.find(([columns, rows]) => width * rows === height * columns && width % columns === 0);
  if (!grid) return fail('stripShape', { width, height });
  const [columns, rows] = grid;
  const size = width / columns;
  const values = { width, height, size, min: MIN_TILE_SIZE, max: MAX_TILE_SIZE };
  if (size < MIN_TILE_SIZE || size > MAX_TILE_SIZE) return fail('stripTileSize', values);
  return reachesEnd(view) ? succeed({ columns, rows, size }) : fail('brokenPng');
}
