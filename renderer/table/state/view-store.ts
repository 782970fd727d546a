import type { BoxSize, Place, Shape } from '#shared/minroob/geometry/shape.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import { shownCell, shownPlace, shownSize } from '#shared/minroob/geometry/slice.ts';
import type { DatedMarks } from '#shared/minroob/position/marks.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { Observable } from '#shared/observable.ts';
import { clamp } from '#shared/values.ts';

export interface ViewState {
  /** The viewed layer is the one that holds this cell. */
  readonly cursor: number;
  readonly axis: Axis;
  /** Nothing is lit around the cursor until someone has put it somewhere. */
  readonly isCursorShown: boolean;
  /** The number that is held, and the one that it is being compared with. */
  readonly pins: readonly number[];
  /** The cell under the pointer. */
  readonly hover: number | null;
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
  readonly #shape: Shape;

  constructor(shape: Shape, cursor: number, axis: Axis) {
    super({
      cursor,
      axis,
      isCursorShown: false,
      pins: [],
      hover: null,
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

  /** The one cell that keys and commands act on: the pointer's, until a key takes over. */
  get current(): number {
    return this.state.hover ?? this.state.cursor;
  }

  /** The current cell, once someone has pointed. */
  get pointed(): number | null {
    return this.state.hover ?? (this.state.isCursorShown ? this.state.cursor : null);
  }

  readonly pointAt = (hover: number | null): void => {
    if (hover !== this.state.hover) this.set({ hover });
  };

  lookAt(cursor: number): void {
    this.set({ cursor, hover: null, isCursorShown: true });
  }

  /** Makes a cell current. With `keepsLayer` the viewed layer stays, so that no board moves under the pointer. */
  touch(cell: number, keepsLayer: boolean): void {
    if (keepsLayer && this.#placeOf(cell).layer !== this.layer) this.pointAt(cell);
    else this.lookAt(cell);
  }

  pin(pins: readonly number[]): void {
    this.set({ pins });
  }

  readonly viewLayer = (layer: number): void => {
    const { hover, isCursorShown } = this.state;
    const cursor = this.#cellAt({ ...this.#placeOf(this.current), layer });
    this.set({ cursor, hover: null, isCursorShown: isCursorShown || hover !== null });
  };

  stepLayer(step: number): void {
    this.viewLayer(this.layer + step);
  }

  /** Where layers stand side by side, left and right run on from one into the next. */
  stepCursor([down, across]: readonly [number, number], runsOn: boolean): void {
    const { layers, columns } = this.size;
    const { layer, row, column } = this.#placeOf(this.current);
    const x = clamp(
      layer * columns + column + across,
      runsOn ? 0 : layer * columns,
      (runsOn ? layers : layer + 1) * columns - 1,
    );
    this.lookAt(this.#cellAt({ layer: Math.floor(x / columns), row: row + down, column: x % columns }));
  }

  sliceAlong(axis: Axis): void {
    this.set({ axis, cursor: this.current, hover: null });
  }

  showPast(past: ViewState['past']): void {
    this.set({ past, triesInPast: 0, isReplaying: false });
  }

  markPast(ply: number, marks: DatedMarks): void {
    this.set({ pastMarks: { ...this.state.pastMarks, [ply]: marks } });
  }

  noteTryInPast(): void {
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
