import * as z from 'zod/mini';
import type { FilledMap } from '../autotile/tile-map.ts';
import type { DocumentKind } from './document.ts';

const side = z.int().check(z.gte(1), z.lte(100));

export const mapSchema: z.ZodMiniType<FilledMap> = z
  .object({ width: side, height: side, isBorderFilled: z.boolean(), filled: z.array(z.boolean()) })
  .check(z.refine(({ width, height, filled }) => filled.length === width * height));

export interface StoredSketch {
  /** The map that is painted on the Skins screen; null until it has been. */
  readonly map: FilledMap | null;
  /** The map as it was before the last Clear, until that is undone. */
  readonly cleared: FilledMap | null;
  /** Maps that differed from it when a backup was restored. */
  readonly others: readonly FilledMap[];
}

/** All that have a stroke. */
export function mapsOf({ map, cleared, others }: StoredSketch): FilledMap[] {
  return [map ?? [], cleared ?? [], others].flat().filter(({ filled }) => filled.includes(true));
}

export const SKETCH_DOCUMENT: DocumentKind<StoredSketch> = {
  name: 'sketch',
  version: 1,
  fresh: { map: null, cleared: null, others: [] },
  fields: { map: z.nullable(mapSchema), cleared: z.nullable(mapSchema), others: z.array(mapSchema) },
};
