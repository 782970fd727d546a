import * as z from 'zod';
import { en } from '#shared/catalogs/en.ts';
import { createTranslator } from '#shared/messages/translator.ts';
import { isCell } from '#shared/minroob/clues/clue-id.ts';
import { deadlineOf, moveFrom } from '#shared/minroob/computer/choose-move.ts';
import { hintFor } from '#shared/minroob/computer/hint.ts';
import { parseSave } from '#shared/minroob/files/parse-save.ts';
import { cubeShape, MAX_N, MIN_N } from '#shared/minroob/geometry/shape.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import { analyse } from '#shared/minroob/odds/odds.ts';
import {
  MINE,
  minesLeft,
  PLAYERS,
  type PublicPosition,
  STANDARD_RULES,
} from '#shared/minroob/position/types.ts';
import type { Proof } from '#shared/minroob/proofs/proof.ts';
import { proofOf } from '#shared/minroob/proofs/proof.ts';
import { seededRandom } from '#shared/random.ts';
import { isRecord } from '#shared/values.ts';
import type { Review } from './review.ts';
import { reviewOf } from './review.ts';

const count = z.int().min(0);

const requestSchema = z.object({
  n: z.int().min(MIN_N).max(MAX_N),
  mines: count,
  cells: z.array(z.int().min(MINE).max(26).nullable()),
  scores: z.tuple([count, count]).nullish(),
  turn: z.literal(PLAYERS).nullish(),
  level: z.enum(LEVELS).nullish(),
  budgetMs: z.number().positive().nullish(),
  mineKeepsTurn: z.boolean().nullish(),
  seed: z.union([z.string(), z.number()]).nullish(),
  exact: z.boolean().nullish(),
  explain: z.boolean().nullish(),
  hint: z.boolean().nullish(),
});

type Request = z.infer<typeof requestSchema>;

const t = createTranslator(en, 'en');

export type Reply =
  | { readonly error: string }
  | Review
  | {
      readonly odds: readonly (number | null)[];
      readonly exact: boolean;
      readonly ms: number;
      readonly move?: number;
      readonly hint?: number;
      readonly proof?: Proof | null;
    };

/** The position of a request, or what is wrong with it. */
export function positionOf({
  n,
  mines,
  cells,
  scores,
  turn,
  mineKeepsTurn,
}: Request): PublicPosition | string {
  if (cells.length !== n ** 3) return `cells: a cube of size ${n} has ${n ** 3} cells, not ${cells.length}`;
  const found = cells.filter((face) => face === MINE).length;
  if (found > mines) return `mines: ${found} are opened, which is more than ${mines}`;
  if (scores && scores[0] + scores[1] !== found)
    return `scores: they must add up to the ${found} opened mines`;
  const rules = { ...STANDARD_RULES, mineKeepsTurn: mineKeepsTurn ?? false };
  return {
    shape: cubeShape(n),
    mines,
    cells,
    scores: scores ?? [Math.ceil(found / 2), Math.floor(found / 2)],
    turn: turn ?? 1,
    rules,
  };
}

export function parseRequest(line: string): Request | { readonly game: unknown } | string {
  try {
    const data: unknown = JSON.parse(line.replace(/^\ufeff/, ''));
    // A request for odds may carry a field of this name for its own use.
    if (isRecord(data) && 'game' in data && !('cells' in data)) return { game: data.game };
    const parsed = requestSchema.safeParse(data);
    if (parsed.success) return parsed.data;
    const [{ path, message }] = parsed.error.issues;
    return `${path.join('.') || 'request'}: ${message}`;
  } catch (error) {
    return `not JSON: ${(error as Error).message}`;
  }
}

function review(game: unknown): Reply {
  const save = parseSave(game);
  const reviewed = save.ok ? reviewOf(save.value) : save;
  return reviewed.ok ? reviewed.value : { error: `game: ${t.problem(reviewed.problem)}` };
}

export function answer(line: string, clock: () => number): Reply {
  const start = clock();
  const request = parseRequest(line);
  if (typeof request === 'string') return { error: request };
  if ('game' in request) return review(request.game);
  const position = positionOf(request);
  if (typeof position === 'string') return { error: position };
  if (request.level && !position.cells.includes(null)) return { error: 'level: no cell is left to open' };

  if (request.hint && minesLeft(position) === 0) return { error: 'hint: no mine is left to find' };
  const effort = {
    clock,
    budgetMs: request.budgetMs ?? 1000,
    random: seededRandom(String(request.seed ?? '')),
  };
  const until = deadlineOf({ ...effort, clock: () => start });
  const analysis = analyse(position, effort, request.exact ?? true);
  if (!analysis.ok) return { error: t.problem(analysis.problem) };
  const move = request.level ? moveFrom(position, request.level, analysis.value, effort, until) : undefined;
  const hint = request.hint ? hintFor(position, true) : undefined;
  if (hint && !hint.ok) return { error: t.problem(hint.problem) };
  const { chances, isExact } = analysis.value;
  const proof = request.explain ? (isExact && !chances.includes(1) ? null : proofOf(position)) : undefined;
  return {
    odds: chances,
    exact: isExact,
    ms: Math.round((clock() - start) * 10) / 10,
    move,
    hint: hint?.value.cell,
    proof: proof?.map((step) => ({ ...step, by: step.by.map((id) => (isCell(id) ? id : -1)) })) ?? proof,
  };
}
