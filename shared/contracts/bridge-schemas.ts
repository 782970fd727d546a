import * as z from 'zod/mini';
import { MAX_TILE_SIZE } from '../autotile/strip.ts';
import { secretSchema } from '../minroob/match/schemas.ts';
import { BLOCKS_DOCUMENT } from '../store/blocks.ts';
import { sessionSchema } from '../store/games.ts';
import { COPIED_KINDS, COPIED_NAMES } from '../store/kinds.ts';
import { mapSchema } from '../store/sketch.ts';
import { ownSkinSchema, skinChangeSchema, skinIdSchema, skinNameSchema } from '../store/skins.ts';
import type { Payload, RequestName } from './bridge.ts';
import { COMMAND_IDS } from './commands.ts';
import { PARTINGS } from './guest.ts';

const commandIds = z.array(z.enum(COMMAND_IDS));
const bytes = z.instanceof(Uint8Array);
const tileSize = z.int().check(z.gte(1), z.lte(MAX_TILE_SIZE));

export const PAYLOAD_SCHEMAS: { readonly [Name in RequestName]: z.ZodMiniType<Payload<Name>> } = {
  boot: z.null(),
  ready: z.null(),
  readDocument: z.enum(COPIED_NAMES),
  editDocument: z.union(
    COPIED_NAMES.map((name) =>
      z.object({
        name: z.literal(name),
        before: z.record(z.string(), z.unknown()),
        after: z.partial(z.strictObject(COPIED_KINDS[name].fields)),
      }),
    ),
  ),
  backUp: z.null(),
  restore: z.null(),
  restoreOffered: z.null(),
  showMenuState: z.object({
    enabled: commandIds,
    checked: commandIds,
    isDialogOpen: z.boolean(),
    keyCaps: z.record(z.string(), z.string()),
  }),
  keepGame: sessionSchema,
  archiveGame: sessionSchema,
  recentGames: z.null(),
  forgetGame: z.string(),
  unforgetGame: z.null(),
  openGame: z.null(),
  saveGame: sessionSchema,
  saveGameAs: sessionSchema,
  exportPosition: sessionSchema,
  startInviteServer: z.object({
    secret: secretSchema,
    key: z.nullable(secretSchema),
    port: z.optional(z.int().check(z.gte(1), z.lte(65_535))),
  }),
  stopInviteServer: z.enum(PARTINGS),
  openWaitingGame: z.null(),
  tellGuest: z.string(),
  showTurn: z.boolean(),
  copyText: z.string().check(z.maxLength(10_000)),
  storedBlocks: z.null(),
  keepBlocks: z.object(BLOCKS_DOCUMENT.fields),
  openSource: z.null(),
  ownSkins: z.null(),
  keepSkin: ownSkinSchema,
  ownSkin: skinIdSchema,
  changeSkin: skinChangeSchema,
  removeSkin: skinIdSchema,
  chooseStrip: z.null(),
  savePicture: z.object({ name: z.string(), png: bytes }),
  exportTileset: z.object({ name: skinNameSchema, tileSize, png: bytes, map: mapSchema }),
};
