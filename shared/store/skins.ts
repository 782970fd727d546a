import * as z from 'zod/mini';
import type { SkinChange } from '../autotile/strip.ts';
import { MAX_SKIN_NAME_LENGTH, MAX_STRIP_MEGABYTES, type OwnSkin } from '../autotile/strip.ts';
import { STRIP_FORMAT_IDS } from '../autotile/strip-formats.ts';
import type { DocumentKind } from './document.ts';

export const skinIdSchema = z.string().check(z.maxLength(64));
export const skinNameSchema = z.string().check(z.minLength(1), z.maxLength(MAX_SKIN_NAME_LENGTH));

const turns = z.literal([0, 1, 2, 3]);

const aboutFields = {
  id: skinIdSchema,
  name: skinNameSchema,
  layout: z.optional(z.enum(STRIP_FORMAT_IDS)),
  facings: z.optional(z.tuple([turns, turns, turns])),
};

export const skinChangeSchema: z.ZodMiniType<SkinChange> = z.partial(z.object(aboutFields), { name: true });

export const ownSkinSchema: z.ZodMiniType<OwnSkin> = z.object({
  ...aboutFields,
  png: z.string().check(z.maxLength(MAX_STRIP_MEGABYTES * 1_400_000), z.regex(/^iVBORw0KGg[A-Za-z0-9+/=]+$/)),
});

export interface OwnSkins {
  readonly skins: readonly OwnSkin[];
}

export const SKINS_DOCUMENT: DocumentKind<OwnSkins> = {
  name: 'skins',
  version: 1,
  fresh: { skins: [] },
  fields: { skins: z.array(ownSkinSchema) },
};

/** Adds the skin, or replaces the one with its id. */
export function withSkin({ skins }: OwnSkins, skin: OwnSkin): OwnSkins {
  const at = skins.findIndex(({ id }) => id === skin.id);
  return { skins: at < 0 ? [...skins, skin] : skins.with(at, skin) };
}

/** Does nothing for a skin that another tab has removed. */
export function withSkinChanged({ skins }: OwnSkins, change: SkinChange): OwnSkins {
  return { skins: skins.map((skin) => (skin.id === change.id ? { ...skin, ...change } : skin)) };
}

export function withoutSkin({ skins }: OwnSkins, id: string): OwnSkins {
  return { skins: skins.filter((skin) => skin.id !== id) };
}
