import type { ClueId } from '#shared/minroob/clues/clue-id.ts';
import type { BoxSize, Place, Shape } from '#shared/minroob/geometry/shape.ts';
import { isInside } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import type { DatedMarks, Mark } from '#shared/minroob/position/marks.ts';
import type { EditedNote } from '#shared/minroob/position/notes.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { Observable } from '#shared/observable.ts';
import { clamp } from '#shared/values.ts';
import { layersAround } from '../placement/layer-placement.ts';

/** A press that made no move, and why. It is told for as long as its cell is current and the position stands. */
export interface HeldPress {
  readonly cell: number;
  readonly scene: Scene;
  /** The first two ask for the same press again. */
  readonly why: 'small-cell' | 'against-mark' | 'explaining' | 'not-now';
  readonly says?: Mark;
}

export interface ViewState {
  /** The viewed layer is the one that holds this cell. */
  readonly cursor: number;
  readonly axis: Axis;
  /** Nothing is lit around the cursor until someone has put it somewhere. */
  readonly isCursorShown: boolean;
  /** The number or note that is held, and those that it is being compared with. */
  readonly pins: readonly ClueId[];
  /** The line total or note that has the keyboard's focus. */
  readonly focusedClue: ClueId | null;
  readonly heldPress: HeldPress | null;
  /** How much larger a pinch has made the cells. */
  readonly magnification: number;
  readonly editedNote: EditedNote | null;
  /** How many layers the stage has room to show large, around the viewed one. */
  readonly openCount: number;
  /** The cube has been seen opening. */
  readonly hasOpened: boolean;
  /** The finished position that is shown as a solid. */
  readonly closedOn: Scene | null;
  /** The position being looked at, if it is not the game's own. */
  readonly past: { readonly ply: number; readonly scene: Scene } | null;
  /** By the number of moves, the marks of the earlier positions that have been marked while looking back. */
  readonly pastMarks: Readonly<Record<number, DatedMarks>>;
  /** How often someone has tried to move in that position. */
  readonly triesInPast: number;
  /** The timeline is playing the moves by itself. */
  readonly isReplaying: boolean;
  /** A position is looked at for the move that comes next, as in a review, and not for the one that led to it. */
  readonly looksAhead: boolean;
  /** Hears presses on unopened cells, in place of the referee. */
  readonly onPick: ((cell: number) => void) | null;
}

/** Where someone is looking. Nothing here changes a game. */
export class ViewStore extends Observable<ViewState> {
  /** The cell under the pointer. It changes so often that it is kept apart, and those who need it listen here. */
  readonly pointer = new Observable<{ readonly cell: number | null }>({ cell: null });
  readonly #shape: Shape;

  constructor(shape: Shape, cursor: number, axis: Axis) {
    super({
      cursor,
      axis,
      isCursorShown: false,
      pins: [],
      focusedClue: null,
      heldPress: null,
      magnification: 1,
      editedNote: null,
      openCount: 0,
      hasOpened: false,
      closedOn: null,
      past: null,
      pastMarks: {},
      triesInPast: 0,
      isReplaying: false,
      looksAhead: false,
      onPick: null,
    });
    this.#shape = shape;
  }

  /** The box as it is sliced. */
  get size(): BoxSize {
    return shownSize(this.#shape, this.state.axis);
  }

  get layer(): number {
    return this.#placeOf(this.state.cursor).layer;
  }

  get hover(): number | null {
    return this.pointer.state.cell;
  }

  /** The one cell that keys and commands act on: the pointer's, until a key takes over. */
  get current(): number {
    return this.hover ?? this.state.cursor;
  }

  /** The current cell, once someone has pointed. */
  get pointed(): number | null {
    return this.hover ?? (this.state.isCursorShown ? this.state.cursor : null);
  }

  readonly pointAt = (hover: number | null): void => {
    if (hover !== this.hover) this.pointer.set({ cell: hover });
  };

  lookAt(cursor: number): void {
    this.set({ cursor, isCursorShown: true, focusedClue: null });
    this.pointAt(null);
  }

  /** Makes a cell current. While some layers are closed the viewed one stays, so that no board moves under the pointer. */
  touch(cell: number): void {
    if (this.state.openCount < this.size.layers && this.#placeOf(cell).layer !== this.layer)
      this.pointAt(cell);
    else this.lookAt(cell);
  }

  isOnOpenLayer(cell: number): boolean {
    return layersAround(this.layer, this.state.openCount, this.size.layers).includes(
      this.#placeOf(cell).layer,
    );
  }

  pin(pins: readonly ClueId[]): void {
    this.set({ pins });
  }

  /** For the button of a line total or a note. */
  focusHandlers(id: ClueId): { onFocus(): void; onBlur(): void } {
    return { onFocus: () => this.set({ focusedClue: id }), onBlur: () => this.set({ focusedClue: null }) };
  }

  readonly viewLayer = (layer: number): void => {
    const cursor = this.#cellAt({ ...this.#placeOf(this.current), layer });
    this.set({ cursor, isCursorShown: this.pointed !== null });
    this.pointAt(null);
  };

  stepLayer(step: number): void {
    this.viewLayer(this.layer + step);
  }

  /** At a layer's edge it runs on into the one that `layerBeside` names. */
  stepCursor([down, across]: readonly [number, number], layerBeside: (layer: number) => number | null): void {
    const { size } = this;
    const { layer, row, column } = this.#placeOf(this.current);
    const next = { layer, row: row + down, column: column + across };
    const other = isInside(size, next) ? null : layerBeside(layer);
    const wrapped = {
      row: (next.row + size.rows) % size.rows,
      column: (next.column + size.columns) % size.columns,
    };
    this.lookAt(this.#cellAt(other === null ? next : { layer: other, ...wrapped }));
  }

  sliceAlong(axis: Axis): void {
    this.set({ axis, cursor: this.current });
    this.pointAt(null);
  }

  showPast(past: ViewState['past']): void {
    this.set({ past, editedNote: null, triesInPast: 0, isReplaying: false });
  }

  markPast(ply: number, marks: DatedMarks): void {
    this.set({ pastMarks: { ...this.state.pastMarks, [ply]: marks } });
  }

  countTryInPast(): void {
    this.set({ triesInPast: this.state.triesInPast + 1, isReplaying: false });
  }

  setReplaying(isReplaying: boolean): void {
    this.set({ isReplaying });
  }

  setLookingAhead(looksAhead: boolean): void {
    this.set({ looksAhead });
  }

  pickWith(onPick: ViewState['onPick']): void {
    this.set({ onPick });
  }

  #placeOf(cell: number): Place {
    return shownPlace(this.#shape, this.state.axis, cell);
  }

  #cellAt({ layer, row, column }: Place): number {
    const { layers, rows, columns } = this.size;
    const place = {
      layer: clamp(layer, 0, layers - 1),
      row: clamp(row, 0, rows - 1),
      column: clamp(column, 0, columns - 1),
    };
    return shownCell(this.#shape, this.state.axis, place);
  }
}
