import * as z from 'zod/mini';
import { blocksStateSchema } from '../blocks/schemas.ts';
import type { BlocksState } from '../blocks/state.ts';
import type { DocumentKind } from './document.ts';

export interface BlocksGames {
  readonly game: BlocksState | null;
  /** The last unfinished game that a restart or Quit put aside. */
  readonly replaced: BlocksState | null;
  /** Games that Restore brought, which wait behind that one. */
  readonly waiting: readonly BlocksState[];
}

export function blocksGamesOf({ game, replaced, waiting }: BlocksGames): BlocksState[] {
  return [game ?? [], replaced ?? [], waiting].flat();
}

export const BLOCKS_DOCUMENT: DocumentKind<BlocksGames> = {
  name: 'blocks',
  version: 1,
  fresh: { game: null, replaced: null, waiting: [] },
  fields: {
    game: z.nullable(blocksStateSchema),
    replaced: z.nullable(blocksStateSchema),
    waiting: z.array(blocksStateSchema),
  },
};
