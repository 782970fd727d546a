import { create } from 'zustand';
import { cellAt, type Place, placeOf } from '#shared/minroob/cube.ts';
import { matchOf, saveOf } from '#shared/minroob/files/save.ts';
import { isFinished, play, type Scene, sceneOf, seek } from '#shared/minroob/game.ts';
import {
  cycleMark,
  isComputersTurn,
  type Match,
  redoPly,
  rematch,
  startMatch,
  undoPly,
} from '#shared/minroob/match.ts';
import { DEFAULT_SETUP, type Setup } from '#shared/minroob/setup.ts';
import { type Axis, shownCell, shownPlace } from '#shared/minroob/slice.ts';
import { type Session, sessionOf } from '#shared/session.ts';
import { clamp } from '#shared/values.ts';
import { newId } from '../common/ids.ts';
import { host } from '../hosts/host.ts';
import { showNotice } from '../shell/notice-store.ts';
import { recordResult } from './record.ts';

export const PANELS = ['cube', 'moves', 'review'] as const;
export type Panel = (typeof PANELS)[number];

/** A new move that drops more undone moves than this first puts the old line into Recent Games. */
const MOVES_NOT_WORTH_KEEPING = 2;

export interface MinroobState {
  readonly id: string;
  /** Holds the hidden mines. Components draw `scene`, which does not. */
  readonly match: Match;
  readonly scene: Scene;
  /** The viewed layer is the one that holds this cell. */
  readonly cursor: number;
  readonly axis: Axis;
  /** The cell under the pointer. */
  readonly hover: number | null;
  readonly panel: Panel;
  /** On a phone held upright the panel is a drawer. */
  readonly isDrawerOpen: boolean;
  /** The timeline is playing the moves by itself. */
  readonly isReplaying: boolean;
  /** The position was reached by the timeline or the move list, to look at and not to play from. */
  readonly isBrowsing: boolean;
  readonly showsOdds: boolean;
}

function seated(id: string, match: Match, cursor = 0, axis: Axis = 'layer'): MinroobState {
  return {
    id,
    match,
    scene: sceneOf(match.game),
    cursor,
    axis,
    hover: null,
    panel: 'cube',
    isDrawerOpen: false,
    isReplaying: false,
    isBrowsing: match.game.ply < match.game.moves.length,
    showsOdds: false,
  };
}

export const useMinroob = create<MinroobState>(() => seated('', startMatch(DEFAULT_SETUP, '')));
const { getState: get, setState: set } = useMinroob;

export function viewedLayer({ scene, axis, cursor }: MinroobState): number {
  return shownPlace(scene.n, axis, cursor).layer;
}

/** The cell under the pointer, or else under the cursor. */
export function pointedCell({ hover, cursor }: MinroobState): number {
  return hover ?? cursor;
}

export function currentSession({ id, match, scene, cursor, axis }: MinroobState = get()): Session {
  return { id, save: saveOf(match, placeOf(scene.n, cursor).layer), cursor, axis };
}

export function resumeSession({ id, save, cursor, axis }: Session): void {
  const corner = cellAt(save.start.n, { layer: save.currentLayer, row: 0, column: 0 });
  set(seated(id, matchOf(save), cursor ?? corner, axis));
}

/** Opens a game at its start, with all its moves ahead. */
export function replaySession(session: Session): void {
  resumeSession(session);
  seekPly(0);
  setReplaying(true);
}

export function startNewMatch(setup: Setup): void {
  set(seated(newId(), startMatch(setup, newId())));
}

export function startRematch(): void {
  set(seated(newId(), rematch(get().match, newId())));
}

/** Before a new move drops the undone ones. Returns the id under which play goes on. */
function branchOff({ id, match }: MinroobState): string {
  const { game } = match;
  const whole = saveOf({ ...match, game: seek(game, Infinity) }, 0);
  if (isFinished(game)) {
    // A finished game keeps its file and its place: it is the branch that is new.
    void host.request('keepGame', sessionOf(id, whole));
    showNotice({ code: 'kept' });
    return newId();
  }
  if (game.moves.length - game.ply > MOVES_NOT_WORTH_KEEPING) {
    void host.request('shelveGame', sessionOf(newId(), whole));
    showNotice({ code: 'kept' });
  }
  return id;
}

function makeMove(cell: number, cursor: number): void {
  const { id, match, panel } = get();
  const game = play(match.game, cell);
  if (game === match.game) {
    set({ cursor });
    return;
  }
  const nextId = game.moves === match.game.moves ? id : branchOff(get());
  const scene = sceneOf(game);
  const isRecorded = match.isRecorded || recordResult(match.computer, scene.outcome);
  set({
    id: nextId,
    match: { ...match, game, isRecorded },
    scene,
    cursor,
    isReplaying: false,
    isBrowsing: false,
    panel: panel === 'review' ? 'moves' : panel,
  });
}

/** A person's move. Nobody can move for the computer. */
export function openCell(cell: number): void {
  const { match, scene } = get();
  if (isComputersTurn(match, scene)) set({ cursor: cell });
  else makeMove(cell, cell);
}

/** Lands only on the position that it was thought out for, and leaves the view where the person has it. */
export function playComputerMove(thoughtFor: Scene, cell: number): void {
  if (get().scene === thoughtFor) makeMove(cell, get().cursor);
}

export function noteHelpUsed(): void {
  const { match } = get();
  if (match.help === 'allowed' && !isFinished(match.game)) set({ match: { ...match, help: 'used' } });
}

export function markCell(cell: number): void {
  const { match, scene } = get();
  if (scene.cells[cell] === null) set({ match: { ...match, marks: cycleMark(match.marks, cell) } });
}

/** The cursor goes to the move that came or went, so that it is never out of sight. */
export function seekPly(ply: number): void {
  const { game } = get().match;
  const sought = seek(game, ply);
  if (sought === game) return;
  const isUndo = sought.ply === game.ply - 1;
  const cursor = game.moves[isUndo ? sought.ply : Math.max(sought.ply - 1, 0)];
  set({
    match: { ...get().match, game: sought },
    scene: sceneOf(sought),
    cursor,
    hover: null,
    isReplaying: false,
    isBrowsing: true,
  });
}

/** Leaves off looking: if it is the computer's turn here, it moves. */
export function playOn(): void {
  set(({ panel }) => ({ isBrowsing: false, panel: panel === 'review' ? 'cube' : panel }));
}

export function undo(): void {
  const { game } = get().match;
  const ply = undoPly(get().match) ?? game.ply;
  seekPly(ply);
  set({ cursor: game.moves[ply] ?? get().cursor, isBrowsing: false });
}

export function redo(): void {
  seekPly(redoPly(get().match));
  set({ isBrowsing: false });
}

export function lookAt(cursor: number): void {
  set({ cursor, hover: null });
}

export function lookAtLastMove(): void {
  lookAt(get().scene.lastMove?.cell ?? get().cursor);
}

export function toggleOdds(): void {
  set({ showsOdds: !get().showsOdds });
}

export function stepPly(step: number): void {
  seekPly(get().match.game.ply + step);
}

function movedOnScreen(cell: number, move: (place: Place) => Place): number {
  const { scene, axis } = get();
  const { layer, row, column } = move(shownPlace(scene.n, axis, cell));
  const inside = (value: number): number => clamp(value, 0, scene.n - 1);
  return shownCell(scene.n, axis, { layer: inside(layer), row: inside(row), column: inside(column) });
}

export function viewLayer(layer: number): void {
  const { cursor, hover } = get();
  const onLayer = (cell: number): number => movedOnScreen(cell, (place) => ({ ...place, layer }));
  set({ cursor: onLayer(cursor), hover: hover === null ? null : onLayer(hover) });
}

export function stepLayer(step: number): void {
  viewLayer(viewedLayer(get()) + step);
}

export function stepCursor(rows: number, columns: number): void {
  const cursor = movedOnScreen(get().cursor, (place) => ({
    ...place,
    row: place.row + rows,
    column: place.column + columns,
  }));
  set({ cursor, hover: null });
}

export function pointAt(hover: number | null): void {
  if (hover !== get().hover) set({ hover });
}

export function sliceAlong(axis: Axis): void {
  set({ axis, hover: null });
}

export function showPanel(panel: Panel): void {
  set({ panel, isDrawerOpen: true });
}

export function closeDrawer(): void {
  set(({ panel }) => ({ isDrawerOpen: false, panel: panel === 'review' ? 'moves' : panel }));
}

export function setReplaying(isReplaying: boolean): void {
  set({ isReplaying });
}
