import * as z from 'zod/mini';
import type { FilledMap } from '../autotile/tile-map.ts';
import type { DocumentKind } from './document.ts';

const side = z.int().check(z.gte(1), z.lte(100));

export const mapSchema: z.ZodMiniType<FilledMap> = z
  .object({ width: side, height: side, isBorderFilled: z.boolean(), filled: z.array(z.boolean()) })
  .check(z.refine(({ width, height, filled }) => filled.length === width * height));

/** The map that is painted on the Skins screen; null until it has been. */
export const SKETCH_DOCUMENT: DocumentKind<{ readonly map: FilledMap | null }> = {
  name: 'sketch',
  version: 1,
  fresh: { map: null },
  fields: { map: z.nullable(mapSchema) },
};
