import { checkFileSize } from '../file-size.ts';
import { fail, type Result, succeed } from '../result.ts';
import { TILES } from './masks.ts';

export const MAX_STRIP_MEGABYTES = 4;
export const MIN_TILE_SIZE = 8;
export const MAX_TILE_SIZE = 256;
export const MAX_SKIN_NAME_LENGTH = 40;

/** A skin that a player brought. */
export interface OwnSkin {
  readonly id: string;
  readonly name: string;
  /** Its strip, byte for byte as imported, in base64. */
  readonly png: string;
}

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

/** Checks a strip from its header, without decoding it, and returns the size of its tiles. */
export function checkStrip(bytes: Uint8Array): Result<number> {
  const tooLarge = checkFileSize(bytes.length, MAX_STRIP_MEGABYTES);
  if (tooLarge) return tooLarge;
  if (!isPng(bytes)) return fail('notPng');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 24 || view.getUint32(12) !== HEADER_CHUNK) return fail('brokenPng');
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const size = Math.min(width, height);
  const values = { width, height, size, min: MIN_TILE_SIZE, max: MAX_TILE_SIZE };
  if (Math.max(width, height) !== size * TILES.length) return fail('stripShape', values);
  if (size < MIN_TILE_SIZE || size > MAX_TILE_SIZE) return fail('stripTileSize', values);
  return reachesEnd(view) ? succeed(size) : fail('brokenPng');
}
