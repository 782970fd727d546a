import * as z from 'zod/mini';
import type { Payload, RequestName } from './bridge.ts';
import { COMMAND_IDS } from './commands.ts';
import { sessionSchema } from './store/games.ts';
import { settingsFields } from './store/settings.ts';

const commandIds = z.array(z.enum(COMMAND_IDS));

export const PAYLOAD_SCHEMAS: { readonly [Name in RequestName]: z.ZodMiniType<Payload<Name>> } = {
  boot: z.null(),
  ready: z.null(),
  changeSettings: z.partial(z.strictObject(settingsFields)),
  showMenuState: z.object({ enabled: commandIds, checked: commandIds, isDialogOpen: z.boolean() }),
  keepGame: sessionSchema,
  shelveGame: sessionSchema,
  recentGames: z.null(),
  openGame: z.null(),
  saveGame: sessionSchema,
  saveGameAs: sessionSchema,
  exportPosition: sessionSchema,
};
