import * as z from 'zod/mini';
import { bindingsSchema, handlingSchema, startLevelSchema } from '../blocks/schemas.ts';
import { MODES, MOST_PREVIEWS } from '../blocks/state.ts';
import {
  DEFAULT_SETTINGS,
  FLAT_VIEWS,
  LAYER_VIEWS,
  type Settings,
  THEMES,
  ZOOM_STEPS,
} from '../data/settings.ts';
import { LANGUAGE_CHOICES } from '../messages/languages.ts';
import { setupSchema } from '../minroob/match/schemas.ts';
import { PUZZLE_GRADES } from '../puzzles/making/recipes.ts';
import type { DocumentKind, Fields } from './document.ts';
import { migrateSettings } from './migrations.ts';
import { skinIdSchema } from './skins.ts';

const fields: Fields<Settings> = {
  language: z.enum(LANGUAGE_CHOICES),
  hasLatinDigits: z.boolean(),
  theme: z.enum(THEMES),
  zoom: z.literal(ZOOM_STEPS),
  skin: skinIdSchema,
  showsNeighbours: z.boolean(),
  showsLens: z.boolean(),
  showsRuledOut: z.boolean(),
  showsRings: z.boolean(),
  showsPuzzleRings: z.boolean(),
  layerView: z.enum(LAYER_VIEWS),
  flatView: z.enum(FLAT_VIEWS),
  hasChosenView: z.boolean(),
  showsUnfound: z.boolean(),
  swapsCalls: z.boolean(),
  opensRuledOut: z.boolean(),
  showsClock: z.boolean(),
  tapMarks: z.boolean(),
  puzzleKind: z.object({ n: z.int(), grade: z.enum(PUZZLE_GRADES), isMixed: z.optional(z.boolean()) }),
  volume: z.number().check(z.gte(0), z.lte(1)),
  isMuted: z.boolean(),
  isMusicMuted: z.boolean(),
  blocksMode: z.enum(MODES),
  blocksLevel: startLevelSchema,
  blocksPreviews: z.int().check(z.gte(1), z.lte(MOST_PREVIEWS)),
  blocksHandling: z.nullable(handlingSchema),
  blocksKeys: bindingsSchema,
  isWelcomeDismissed: z.boolean(),
  hasHeardOfErasure: z.boolean(),
  setup: setupSchema,
};

export const SETTINGS_DOCUMENT: DocumentKind<Settings> = {
  name: 'settings',
  version: 1,
  migrate: migrateSettings,
  fresh: DEFAULT_SETTINGS,
  fields,
};
