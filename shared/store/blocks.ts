import * as z from 'zod/mini';
import { blocksStateSchema } from '../blocks/schemas.ts';
import type { BlocksState } from '../blocks/state.ts';
import type { DocumentKind } from './document.ts';

export const BLOCKS_DOCUMENT: DocumentKind<{ readonly game: BlocksState | null }> = {
  name: 'blocks',
  version: 1,
  fresh: { game: null },
  fields: { game: z.nullable(blocksStateSchema) },
};
