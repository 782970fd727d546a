import * as z from 'zod/mini';
import { countSchema } from '../../count-schema.ts';
import { type Failure, fail, type Result, succeed } from '../../result.ts';
import { isIntegerIn, isRecord } from '../../values.ts';
import { countedFromOne, cubeShape, MAX_N, MIN_N, placeOf } from '../geometry/shape.ts';
import { HELP_STATES, NO_SERIES } from '../match/match.ts';
import { computerSchema, optionalMarkFields, playerSchema, rulesSchema } from '../match/schemas.ts';
import { MAX_NAME_LENGTH } from '../match/setup.ts';
import { NO_MARKS } from '../position/marks.ts';
import type { Position } from '../position/position.ts';
import { DRAW, PLAYERS } from '../position/types.ts';
import { lineOf } from '../rules/game.ts';
import type { Ending, Scene } from '../rules/line.ts';
import { ENDING_REASONS, sceneAt } from '../rules/line.ts';
import { uncatchable } from '../rules/rules.ts';
import { SAVE_FORMAT, SAVE_VERSIONS, type Save } from './save.ts';

// The items are checked against the cube below, where a message can say which one is wrong.
const cellList = z.custom<readonly number[]>(Array.isArray);

const saveSchema = z.looseObject({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSIONS),
  ending: z.optional(z.looseObject({ reason: z.enum(ENDING_REASONS), winner: playerSchema })),
  guestSeat: z.optional(playerSchema),
  names: z.tuple([z.string(), z.string()]),
  marks: z._default(
    z.looseObject({
      mine: cellList,
      safe: cellList,
      since: z.optional(z.record(z.string(), countSchema)),
      ...optionalMarkFields,
    }),
    { ...NO_MARKS },
  ),
  tally: z._default(
    z.looseObject({ wins: z.readonly(z.tuple([countSchema, countSchema])), draws: countSchema }),
    { ...NO_SERIES },
  ),
  computer: z._default(computerSchema, null),
  help: z._default(z.enum(HELP_STATES), 'off'),
  isRecorded: z._default(z.boolean(), false),
  hasUndone: z.optional(z.boolean()),
  firstOutcome: z.optional(z.literal([DRAW, ...PLAYERS])),
  dealId: z.optional(z.string()),
  branchedAt: z.optional(countSchema),
  currentLayer: z._default(z.int(), 0),
  rules: rulesSchema,
  start: z.looseObject({
    n: z.int(),
    turn: playerSchema,
    mines: cellList,
    opened: cellList,
    found: z.tuple([cellList, cellList]),
  }),
  moves: cellList,
  undone: z._default(cellList, []),
}) satisfies z.ZodMiniType<Save>;

/** Refuses an item that is no cell of the cube, or that stands twice. */
function checkCells(n: number, field: string, ...lists: (readonly number[])[]): Failure | null {
  const seen = new Set<number>();
  for (const list of lists) {
    for (const cell of list) {
      if (!isIntegerIn(cell, 0, n ** 3 - 1)) return fail('cellOutside', { field, n });
      if (seen.has(cell))
        return fail('cellRepeated', { field, ...countedFromOne(placeOf(cubeShape(n), cell)) });
      seen.add(cell);
    }
  }
  return null;
}

function checkStart({ n, mines, opened, found }: Position): Failure | null {
  if (!isIntegerIn(n, MIN_N, MAX_N)) return fail('sizeOutOfRange', { n, min: MIN_N, max: MAX_N });
  const failure =
    checkCells(n, 'start.mines', mines) ??
    checkCells(n, 'start.opened', opened) ??
    checkCells(n, 'start.found', ...found);
  if (failure) return failure;
  if (mines.length === 0) return fail('noMines');
  const isMine = new Set(mines);
  const ownerless = opened.find((cell) => isMine.has(cell));
  if (ownerless !== undefined)
    return fail('mineWithoutOwner', countedFromOne(placeOf(cubeShape(n), ownerless)));
  const unmined = found.flat().find((cell) => !isMine.has(cell));
  return unmined === undefined
    ? null
    : fail('ownerWithoutMine', countedFromOne(placeOf(cubeShape(n), unmined)));
}

function checkEnding({ reason, winner }: Ending, last: Scene): Failure | null {
  const fits = last.outcome === null && (reason === 'resigned' || uncatchable(last) === winner);
  return fits ? null : fail('endingMisfit');
}

function checkMoves({ start, rules, moves, undone, ending }: Save): Failure | null {
  const line = moves.concat(undone);
  const outside = line.findIndex((cell) => !isIntegerIn(cell, 0, start.n ** 3 - 1));
  if (outside >= 0) return fail('moveOutside', { move: outside + 1, n: start.n });
  const played = lineOf({ start, rules, moves: line });
  const legal = played.steps.length;
  if (legal === line.length) return ending ? checkEnding(ending, sceneAt(played, legal)) : null;
  const values = { move: legal + 1, ...countedFromOne(placeOf(cubeShape(start.n), line[legal])) };
  return fail(sceneAt(played, legal).cells[line[legal]] === null ? 'moveAfterEnd' : 'moveOnOpenCell', values);
}

function checkTable({ names, marks, currentLayer, start: { n } }: Save): Failure | null {
  const longest = Math.max(...names.map((name) => name.length));
  if (longest > MAX_NAME_LENGTH) return fail('nameTooLong', { length: longest, max: MAX_NAME_LENGTH });
  if (!isIntegerIn(currentLayer, 0, n - 1)) return fail('layerOutside', { max: n - 1 });
  const { cleared = NO_MARKS, history = [], draft } = marks;
  const notes = [marks, ...history].flatMap((each) => each.notes ?? []);
  const failures = [
    ...[...notes, ...(draft ? [draft] : [])].map(({ cells }) => checkCells(n, 'marks.notes', cells)),
    checkCells(n, 'marks', marks.mine, marks.safe),
    checkCells(n, 'marks.cleared', cleared.mine, cleared.safe),
    ...history.map(({ mine, safe }) => checkCells(n, 'marks.history', mine, safe)),
  ];
  return failures.find(Boolean) ?? null;
}

/** Checks a save whole, down to the legality of every move, and keeps the fields that it does not know. */
export function parseSave(data: unknown): Result<Save> {
  if (!isRecord(data)) return fail('notAGame');
  if (typeof data.version === 'number' && data.version > Math.max(...SAVE_VERSIONS)) {
    return fail('newerVersion', { version: data.version });
  }
  const parsed = saveSchema.safeParse(data);
  if (!parsed.success) return fail('badField', { field: parsed.error.issues[0].path.join('.') });
  const save = parsed.data;
  return checkStart(save.start) ?? checkTable(save) ?? checkMoves(save) ?? succeed(save);
}
