import * as z from 'zod/mini';
import { setupSchema } from '../minroob/schemas.ts';
import { DEFAULT_SETTINGS, type Settings, THEMES, ZOOM_STEPS } from '../settings.ts';
import type { DocumentKind, Fields } from './document.ts';
import { skinIdSchema } from './skins.ts';

export const settingsFields: Fields<Settings> = {
  theme: z.enum(THEMES),
  zoom: z.literal(ZOOM_STEPS),
  skin: skinIdSchema,
  showsNeighbours: z.boolean(),
  showsLens: z.boolean(),
  showsUnfound: z.boolean(),
  volume: z.number().check(z.gte(0), z.lte(1)),
  isMuted: z.boolean(),
  isWelcomeDismissed: z.boolean(),
  setup: setupSchema,
};

export const SETTINGS_DOCUMENT: DocumentKind<Settings> = {
  name: 'settings',
  fresh: DEFAULT_SETTINGS,
  fields: settingsFields,
};
