import * as z from 'zod/mini';
import { MAX_TILE_SIZE } from '../autotile/strip.ts';
import { secretSchema } from '../minroob/match/schemas.ts';
import { BLOCKS_DOCUMENT } from '../store/blocks.ts';
import { sessionSchema } from '../store/games.ts';
import { attemptSchema, puzzleIdSchema, solveSchema } from '../store/puzzles.ts';
import { SCORES_DOCUMENT } from '../store/scores.ts';
import { SETTINGS_DOCUMENT } from '../store/settings.ts';
import { mapSchema } from '../store/sketch.ts';
import { ownSkinSchema, skinChangeSchema, skinIdSchema, skinNameSchema } from '../store/skins.ts';
import type { Payload, RequestName } from './bridge.ts';
import { COMMAND_IDS } from './commands.ts';

const commandIds = z.array(z.enum(COMMAND_IDS));
const bytes = z.instanceof(Uint8Array);
const tileSize = z.int().check(z.gte(1), z.lte(MAX_TILE_SIZE));

export const PAYLOAD_SCHEMAS: { readonly [Name in RequestName]: z.ZodMiniType<Payload<Name>> } = {
  boot: z.null(),
  ready: z.null(),
  changeSettings: z.partial(z.strictObject(SETTINGS_DOCUMENT.fields)),
  changeScores: z.partial(z.strictObject(SCORES_DOCUMENT.fields)),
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
  startInviteServer: z.object({ secret: secretSchema, key: z.nullable(secretSchema) }),
  stopInviteServer: z.null(),
  tellGuest: z.string(),
  showTurn: z.boolean(),
  storedPuzzles: z.null(),
  keepAttempt: attemptSchema,
  keepSolve: z.object({ id: puzzleIdSchema, solve: solveSchema }),
  copyText: z.string().check(z.maxLength(1000)),
  storedBlocks: z.null(),
  keepBlocks: BLOCKS_DOCUMENT.fields.game,
  openSource: z.null(),
  ownSkins: z.null(),
  keepSkin: ownSkinSchema,
  ownSkin: skinIdSchema,
  changeSkin: skinChangeSchema,
  removeSkin: skinIdSchema,
  storedSketch: z.null(),
  keepSketch: mapSchema,
  chooseStrip: z.null(),
  saveTemplate: bytes,
  exportTileset: z.object({ name: skinNameSchema, tileSize, png: bytes, map: mapSchema }),
};
