import { fail, type Result, succeed } from '../../result.ts';
import { isIntegerIn, isRecord, range } from '../../values.ts';
import { countedFromOne, cubeShape, MAX_N, MIN_N, placeOf } from '../geometry/shape.ts';
import type { Position } from '../position/position.ts';
import { PLAYERS, type Player } from '../position/types.ts';
import { positionOf } from '../rules/game.ts';
import type { Save } from './save.ts';

/** A position, and the layer to view it on. */
export interface ViewedPosition {
  readonly position: Position;
  readonly currentLayer: number;
}

/** The position file for what a save has on the board. */
export function formatPositionOf(save: Save): string {
  return formatPosition({ position: positionOf(save), currentLayer: save.currentLayer });
}

export function formatPosition({ position, currentLayer }: ViewedPosition): string {
  const { n, turn, mines, opened, found } = position;
  const isMine = new Set(mines);
  const isOpened = new Set(opened);
  const owners = new Map(PLAYERS.flatMap((player) => found[player - 1].map((cell) => [cell, player])));
  const board = range(n).map((layer) =>
    range(n * n).map((at) => {
      const cell = layer * n * n + at;
      const owner = owners.get(cell) ?? null;
      return { hasBomb: isMine.has(cell), visible: isOpened.has(cell) || owner !== null, owner };
    }),
  );
  return `${JSON.stringify({ n, currentLayer, turn, board })}\n`;
}

function isPlayer(value: unknown): value is Player {
  return value === 1 || value === 2;
}

function parseBoard(n: number, board: readonly unknown[]): Result<Omit<Position, 'turn'>> {
  if (board.length !== n) return fail('layerCount', { found: board.length, needed: n });
  const mines: number[] = [];
  const opened: number[] = [];
  const found: [number[], number[]] = [[], []];
  for (const [layer, cells] of board.entries()) {
    if (!Array.isArray(cells)) return fail('layerNotList', { layer: layer + 1 });
    if (cells.length !== n * n) {
      return fail('cellCount', { layer: layer + 1, found: cells.length, needed: n * n });
    }
    for (const [at, entry] of cells.entries()) {
      const cell = layer * n * n + at;
      const where = countedFromOne(placeOf(cubeShape(n), cell));
      if (!isRecord(entry) || typeof entry.hasBomb !== 'boolean' || typeof entry.visible !== 'boolean') {
        return fail('badCell', where);
      }
      if (entry.hasBomb) mines.push(cell);
      // An owner means nothing anywhere but on an opened mine, so elsewhere it is passed over.
      if (!entry.visible) continue;
      if (!entry.hasBomb) opened.push(cell);
      else if (isPlayer(entry.owner)) found[entry.owner - 1].push(cell);
      else return fail('mineWithoutOwner', where);
    }
  }
  return mines.length === 0 ? fail('noMines') : succeed({ n, mines, opened, found });
}

/** Takes a position file, or only its `board`. */
export function parsePosition(data: unknown): Result<ViewedPosition> {
  const file = Array.isArray(data) && Array.isArray(data[0]) ? { board: data } : data;
  if (!isRecord(file) || !('board' in file)) return fail('notAGame');
  if (!Array.isArray(file.board)) return fail('badField', { field: 'board' });
  const n = file.n ?? file.board.length;
  const turn = file.turn ?? 1;
  const currentLayer = file.currentLayer ?? 0;
  if (typeof n !== 'number' || !Number.isFinite(n)) return fail('badField', { field: 'n' });
  if (!isIntegerIn(n, MIN_N, MAX_N)) return fail('sizeOutOfRange', { n, min: MIN_N, max: MAX_N });
  if (!isPlayer(turn)) return fail('badTurn');
  if (!isIntegerIn(currentLayer, 0, n - 1)) return fail('layerOutside', { max: n - 1 });
  const board = parseBoard(n, file.board);
  return board.ok ? succeed({ position: { ...board.value, turn }, currentLayer }) : board;
}
