import * as z from 'zod/mini';
import { type RecentGame, type Session, sessionOf } from '../data/session.ts';
import { parseSave } from '../minroob/files/parse-save.ts';
import type { Save } from '../minroob/files/save.ts';
import { AXES } from '../minroob/geometry/slice.ts';
import { dateSchema, invitationSchema } from '../minroob/match/schemas.ts';
import { hashText } from '../random.ts';
import { isRecord } from '../values.ts';
import type { DocumentKind } from './document.ts';

/** The file that a game came from or was last saved to. */
export interface FileLink {
  readonly path: string;
  /** Save writes back to a save, but never over a position file. */
  readonly kind: 'save' | 'position';
  /** Of the game as that file has it. */
  readonly fingerprint: number;
  /** Of the file's bytes. The first release did not note it. */
  readonly digest?: string;
}

export interface StoredGame extends RecentGame {
  readonly file: FileLink | null;
  /** It came from a file, even if that has no path. */
  readonly wasLoaded?: boolean;
}

const saveSchema = z.pipe(
  z.unknown(),
  z.transform((data, context): Save => {
    const save = parseSave(data);
    if (save.ok) return save.value;
    context.issues.push({ code: 'custom', message: save.problem.code, input: data });
    return z.NEVER;
  }),
);

const sessionFields = {
  id: z.string().check(z.maxLength(64)),
  cursor: z.nullable(z.int().check(z.gte(0))),
  axis: z.enum(AXES),
  visit: z.optional(invitationSchema),
  save: saveSchema,
};

const cursorIsInCube = z.refine<Session>(({ cursor, save }) => (cursor ?? 0) < save.start.n ** 3);

export const sessionSchema: z.ZodMiniType<Session> = z.object(sessionFields).check(cursorIsInCube);

const fileLinkSchema = z.looseObject({
  path: z.string(),
  kind: z.enum(['save', 'position']),
  fingerprint: z.int(),
  digest: z.optional(z.string()),
});

// It is loose, so that what a later release notes about a game goes with it from one document to the other.
// The save comes last and its moves end it, so a file cut short loses only the latest moves.
const storedGameSchema: z.ZodMiniType<StoredGame> = z
  .looseObject({
    wasLoaded: z.optional(z.boolean()),
    playedAt: dateSchema,
    file: z.nullable(fileLinkSchema),
    ...sessionFields,
  })
  .check(cursorIsInCube);

/** Only the save is precious: all else about a stored game has a harmless default. */
function mendGame(stored: unknown): unknown {
  if (!isRecord(stored)) return stored;
  let game: unknown = {
    ...sessionOf(`mended-${hashText(JSON.stringify(stored))}`, stored.save as Save),
    playedAt: 0,
    file: null,
  };
  for (const key of ['id', 'playedAt', 'file', 'cursor', 'axis', 'visit']) {
    game = storedGameSchema.safeParse({ ...(game as object), [key]: stored[key] }).data ?? game;
  }
  return game;
}

export interface CurrentGame {
  readonly game: StoredGame | null;
}

export const GAME_DOCUMENT: DocumentKind<CurrentGame> = {
  name: 'game',
  version: 1,
  fresh: { game: null },
  fields: { game: z.nullable(storedGameSchema) },
  mend: mendGame,
  waitsFor: 'recent-games',
};

export interface RecentGames {
  /** The one replaced last comes first. */
  readonly games: readonly StoredGame[];
}

export const RECENT_GAMES_DOCUMENT: DocumentKind<RecentGames> = {
  name: 'recent-games',
  version: 1,
  fresh: { games: [] },
  fields: { games: z.array(storedGameSchema) },
  mend: (games) => (Array.isArray(games) ? games.map(mendGame) : games),
};
