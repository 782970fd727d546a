// The one contract between a guest's page and the app that invited it. Each end checks all that arrives.

import * as z from 'zod/mini';
import { countSchema } from '../count-schema.ts';
import { MAX_N, MIN_N, MOST_CELLS } from '../minroob/geometry/shape.ts';
import { HELP_STATES } from '../minroob/match/match.ts';
import {
  invitationStateFields,
  playerRequestSchema,
  playerSchema,
  secretSchema,
} from '../minroob/match/schemas.ts';
import { MAX_NAME_LENGTH } from '../minroob/match/setup.ts';
import { MINE } from '../minroob/position/types.ts';
import { ENDING_REASONS } from '../minroob/rules/line.ts';

/** Beside the page. */
export const PATHS = { talk: 'talk', files: 'files' } as const;

export const GUEST_LIMITS = {
  messageBytes: 1024,
  messagesPerSecond: 30,
  /** Beside the guest's own. The oldest makes room for a new one, so a crowd cannot keep the guest out. */
  connections: 32,
  /** For a request, and so the secret, to arrive whole. */
  requestMs: 3000,
} as const;

export const TALK_MS = {
  /** A request waits this long for news. Proxies allow longer, and a tunnel counts requests. */
  hold: 15_000,
  /** Meanwhile a space is sent this often, by which a guest can tell a quiet game from a dead link. */
  beat: 1000,
} as const;

const name = z.string().check(z.maxLength(MAX_NAME_LENGTH));
const cell = z.int().check(z.gte(0), z.lt(MOST_CELLS));
const side = z.int().check(z.gte(MIN_N), z.lte(MAX_N));
const face = z.int().check(z.gte(MINE), z.lte(26));
const cells = z.readonly(z.array(cell));
const pair = <T>(item: z.ZodMiniType<T>): z.ZodMiniType<readonly [T, T]> => z.tuple([item, item]);

/** How much the guest has heard, and what it wants. It is answered as soon as there is anything to say. */
const syncSchema = z.strictObject({
  serial: z.nullable(countSchema),
  round: z.nullable(countSchema),
  ply: countSchema,
  /** The game in which the guest has used a hint or the odds. */
  helpedIn: z.nullable(countSchema),
  request: z.nullable(playerRequestSchema),
});

export const fromGuestSchema = z.strictObject({
  secret: z.string(),
  /** Of the browser, and of this load of the page in it. */
  key: secretSchema,
  tab: secretSchema,
  /** A page that has not been answered yet takes the seat from the browser's other tabs. */
  isNewTab: z.boolean(),
  /** With a name it asks for the seat, and without one only whether the seat can be had. */
  name: z.nullable(name),
  sync: syncSchema,
});

export type FromGuest = z.infer<typeof fromGuestSchema>;
export type Sync = z.infer<typeof syncSchema>;

const startSchema = z.object({
  shape: z.object({ layers: side, rows: side, columns: side, holes: cells, faceCounters: cells }),
  mines: countSchema,
  cells: z.readonly(z.array(z.nullable(face))),
  turn: playerSchema,
  rules: z.object({ mineKeepsTurn: z.boolean(), endWhenDecided: z.boolean() }),
  found: pair(cells),
});

/** The game as both players have seen it, from the move `from` on. */
const newsSchema = z.object({
  type: z.literal('news'),
  /** The invitation. A page that was opened before an update knows it by this name. */
  terms: z.object(invitationStateFields),
  /** Only for a guest that has not heard of this round. */
  start: z.nullable(startSchema),
  from: countSchema,
  steps: z.readonly(
    z.array(z.object({ player: playerSchema, cell, opened: cells, faces: z.readonly(z.array(face)) })),
  ),
  ending: z.nullable(z.object({ reason: z.enum(ENDING_REASONS), winner: playerSchema })),
  names: pair(name),
  tally: z.object({ wins: pair(countSchema), draws: countSchema }),
  help: z.enum(HELP_STATES),
  hasUndone: z.boolean(),
  /** The inviter is on another of the app's screens. */
  isOnOtherScreen: z.boolean(),
  /** The request that this answers, granted or not. */
  heard: z.nullable(playerRequestSchema),
  /** Null until the game has ended. */
  mines: z.nullable(cells),
});

/**
 * Why an inviter stops listening: the invitation has ended, the seat has been handed on, the game has been put aside
 * for another, or the app has been quit. After the last two the game may come back.
 */
export const PARTINGS = ['left', 'handed-on', 'put-aside', 'quit'] as const;
export type Parting = (typeof PARTINGS)[number];

/** Beside those: the link is wrong or has ended; someone else has the seat; this browser has it in another tab. */
export const REFUSALS = ['unknown', 'taken', 'elsewhere', ...PARTINGS] as const;
export type Refusal = (typeof REFUSALS)[number];

export const toGuestSchema = z.discriminatedUnion('type', [
  newsSchema,
  z.object({ type: z.literal(['vacant', 'quiet']) }),
  z.object({ type: z.literal('refused'), why: z.enum(REFUSALS) }),
]);
export type ToGuest = z.infer<typeof toGuestSchema>;
export type News = z.infer<typeof newsSchema>;

/** Null for a text that breaks the contract. */
export function readMessage<T>(schema: z.ZodMiniType<T>, text: string): T | null {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
