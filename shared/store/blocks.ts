import * as z from 'zod/mini';
import { blocksStateSchema } from '../blocks/schemas.ts';
import type { BlocksState } from '../blocks/state.ts';
import type { DocumentKind } from './document.ts';

export interface BlocksGames {
  readonly game: BlocksState | null;
  /** The last unfinished game that a restart or Quit put aside. */
  readonly replaced: BlocksState | null;
}

export const BLOCKS_DOCUMENT: DocumentKind<BlocksGames> = {
  name: 'blocks',
  version: 1,
  fresh: { game: null, replaced: null },
  fields: { game: z.nullable(blocksStateSchema), replaced: z.nullable(blocksStateSchema) },
};
