import { dequal } from 'dequal/lite';
import type { LayerViewId, Settings } from '#shared/data/settings.ts';
import { type Bookkeeping, bookkeepingOf, statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import { type ClueId, isCell } from '#shared/minroob/clues/clue-id.ts';
import { clueOf } from '#shared/minroob/clues/clues.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import type { MatchClient } from '#shared/minroob/match/actions.ts';
import { redoPly, undoPly } from '#shared/minroob/match/match.ts';
import type { MatchEvent, MatchReader } from '#shared/minroob/match/match-store.ts';
import { type Rights, rightsOf, seatHere } from '#shared/minroob/match/rights.ts';
import type { DatedMarks, Mark } from '#shared/minroob/position/marks.ts';
import { marksAt, NO_DATED_MARKS, withMark, withNotes } from '#shared/minroob/position/marks.ts';
import { type Scene, type Step, sceneAt } from '#shared/minroob/rules/line.ts';
import type { Call } from '#shared/minroob/rules/referee.ts';
import { clamp } from '#shared/values.ts';
import type { Carving } from '../../skin/drawing/skin.ts';
import type { EngineClient } from '../engine/worker-client.ts';
import { Explainer } from './explainer.ts';
import { Marker } from './marker.ts';
import { NoteEditor } from './note-editor.ts';
import { pinsAfter } from './pins.ts';
import { type HeldPress, ViewStore } from './view-store.ts';

/** What every table needs beside its match. */
export interface TableTools {
  readonly settings: { readonly state: Settings };
  /** Works out its explanations. */
  readonly engine: EngineClient;
}

interface TableOptions {
  readonly cursor?: number;
  readonly axis?: Axis;
  /** The view until the player has chosen one, if it is not that of the game on the Minroob screen. */
  readonly defaultView?: LayerViewId;
  /** The block is a sculpture, and is made of this. */
  readonly carving?: Carving;
  /** Hears each press first, and says whether it has dealt with it. */
  readonly onPress?: (cell: number, isUnsure: boolean) => boolean;
  /** A right click, in place of marking. */
  readonly onSecondaryPress?: (cell: number) => void;
}

/** One match and one view of it. It turns presses into actions for the match's client. */
export class Table {
  readonly client: MatchClient;
  readonly match: MatchReader;
  readonly view: ViewStore;
  readonly marker: Marker;
  readonly noteEditor: NoteEditor;
  readonly explainer: Explainer;
  readonly settings: TableTools['settings'];
  readonly #options: TableOptions;

  constructor(client: MatchClient, { settings, engine }: TableTools, options: TableOptions = {}) {
    this.client = client;
    this.match = client.match;
    this.view = new ViewStore(this.match.state.scene.shape, options.cursor ?? 0, options.axis ?? 'layer');
    this.marker = new Marker(this);
    this.noteEditor = new NoteEditor(this);
    this.explainer = new Explainer(this, engine);
    this.settings = settings;
    this.#options = options;
    this.match.events.on((event) => this.#hear(event));
  }

  /** The position on the board. */
  get scene(): Scene {
    return this.view.state.past?.scene ?? this.match.state.scene;
  }

  get carving(): Carving | undefined {
    return this.#options.carving;
  }

  /** How many steps are on the board. */
  get ply(): number {
    return this.view.state.past?.ply ?? this.match.state.match.played;
  }

  get layerView(): LayerViewId {
    const { hasChosenView, layerView } = this.settings.state;
    return (!hasChosenView && this.#options.defaultView) || layerView;
  }

  /** A finished cube is shown as a solid, until the board shows another position. */
  get isClosed(): boolean {
    return this.view.state.closedOn === this.scene;
  }

  get rulesOut(): boolean {
    return this.settings.state.showsRuledOut;
  }

  /** Those of the position on the board. */
  get marks(): DatedMarks {
    const { past, pastMarks } = this.view.state;
    return (past && pastMarks[past.ply]) ?? marksAt(this.match.state.match.marks, this.ply);
  }

  get bookkeeping(): Bookkeeping {
    return bookkeepingOf(this.scene, this.marks, this.rulesOut);
  }

  get steps(): readonly Step[] {
    return this.match.state.match.line.steps;
  }

  get isLookingBack(): boolean {
    return this.view.state.past !== null;
  }

  get rights(): Rights {
    return rightsOf(this.match.state, seatHere(this.match.state, this.scene), this.scene);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.match, this.view, this.explainer].map((store) => store.subscribe(listener));
    return () => {
      for (const stop of stops) stop();
    };
  };

  /** A press on an unopened cell asks about it, and makes no move. */
  get isPicking(): boolean {
    return (
      (this.explainer.state?.purpose === 'reason' && this.rights.odds) ||
      this.view.state.onPick !== null ||
      this.noteEditor.edited !== null
    );
  }

  /** A click, tap or key on a cell: a move on an unopened one, and a pin on a number. A finger on a small cell `isUnsure`. */
  press(cell: number, isUnsure = false): void {
    if (!this.noteEditor.edited && this.#options.onPress?.(cell, isUnsure)) return;
    const face = this.scene.cells[cell];
    this.view.touch(cell);
    if (this.noteEditor.edited) this.noteEditor.toggle(cell);
    else if (face !== null) this.pin(cell);
    else if (this.isPicking) this.#pick(cell);
    else if (this.isLookingBack) this.view.countTryInPast();
    else if (!this.rights.move) this.#hold(cell, 'not-now');
    else if (this.isMeant(cell, 'mine', isUnsure)) this.move(cell);
  }

  /** Every press that cannot be undone passes here. One that may be a slip has to be made twice. */
  isMeant(cell: number, says: Mark, isUnsure: boolean): boolean {
    const isAgainstMark = (this.bookkeeping.marks.get(cell) ?? says) !== says;
    const held = this.view.state.heldPress;
    const isRepeated = held?.cell === cell && held.says === says && held.scene === this.scene;
    if (isRepeated || !(isAgainstMark || isUnsure)) {
      this.view.set({ heldPress: null });
      return true;
    }
    this.#hold(cell, isAgainstMark ? 'against-mark' : 'small-cell', says);
    return false;
  }

  get heldPress(): HeldPress | null {
    const held = this.view.state.heldPress;
    if (held?.scene !== this.scene || held.cell !== this.view.current) return null;
    const isOver = held.why === 'explaining' ? this.canPin : held.why === 'not-now' && this.rights.move;
    return isOver ? null : held;
  }

  #hold(cell: number, why: HeldPress['why'], says?: Mark): void {
    this.view.touch(cell);
    this.view.set({ heldPress: { cell, scene: this.scene, why, says } });
  }

  /** A pin's letters would replace those that an explanation speaks of. */
  get canPin(): boolean {
    const slide = this.explainer.state?.slides[this.explainer.state.at];
    return !(slide?.compared.length || slide?.supposed);
  }

  /** It opens no other layer, since the boards stay under the pointer. */
  pin(id: ClueId): void {
    const { view, bookkeeping } = this;
    if (!this.canPin) return void this.#hold(view.current, 'explaining');
    view.pin(statusOf(bookkeeping, id) ? pinsAfter(bookkeeping, view.state.pins, id) : []);
    // Or keys would go on acting on the cell that was pressed before.
    if (!isCell(id)) view.set({ isCursorShown: false });
  }

  #pick(cell: number): void {
    if (this.explainer.state?.purpose === 'reason') this.explainer.askAbout(cell);
    else this.view.state.onPick?.(cell);
  }

  /** Whether this table has a use for a right click, other than marking. */
  get hasSecondaryPress(): boolean {
    return this.noteEditor.edited !== null || this.#options.onSecondaryPress !== undefined;
  }

  pressSecondary(cell: number): void {
    if (!this.noteEditor.edited) this.#options.onSecondaryPress?.(cell);
  }

  move(cell: number, call?: Call): void {
    this.client.act({ type: 'move', cell, call });
  }

  /** The number of the move that the board is about, from 1. */
  get moveNumber(): number {
    return Math.min(this.ply + Number(this.view.state.looksAhead), this.steps.length);
  }

  /** Shows the position after `wanted` steps. The cursor goes to the move that came or went, or that is to come. */
  lookAtPly(wanted: number): void {
    const { steps, ply: from } = this;
    const ply = clamp(wanted, 0, steps.length);
    if (ply === from) return;
    const { line, played } = this.match.state.match;
    this.view.showPast(ply === played ? null : { ply, scene: sceneAt(line, ply) });
    const isAhead = ply === from - 1 || (this.view.state.looksAhead && ply < steps.length);
    this.view.lookAt(steps[isAhead ? ply : Math.max(ply - 1, 0)].cell);
  }

  /** Makes the position being looked at the game's own. */
  playFromHere(): void {
    const { ply } = this;
    const { mine, safe, notes = [] } = this.view.state.pastMarks[ply] ?? NO_DATED_MARKS;
    this.client.act({ type: 'play-from', ply });
    this.view.showPast(null);
    if (mine.length + safe.length + notes.length === 0) return;
    const { marks } = this.match.state.match;
    const marked = withMark(withMark(marks, mine, 'mine', ply), safe, 'safe', ply);
    const added = notes.filter((note) => !marks.notes?.some((own) => dequal(own, note)));
    this.marker.history.change(withNotes(marked, [...(marks.notes ?? []), ...added]), false);
  }

  /** A call is never undone, so in a puzzle Undo is for marks alone. */
  get #undoesMarks(): boolean {
    const { match, scene } = this.match.state;
    const lastMove = scene.isSolo ? null : undoPly(match, match.played);
    return (
      !this.isLookingBack && scene.outcome === null && this.marker.history.hasChangeAfter(lastMove ?? -1)
    );
  }

  get #undoesEnding(): boolean {
    return !this.isLookingBack && this.rights.reopen;
  }

  get #redoesMarks(): boolean {
    return !this.isLookingBack && this.marker.history.canRedo;
  }

  get canUndo(): boolean {
    if (this.noteEditor.edited) return this.noteEditor.canUndo;
    if (this.#undoesMarks || this.#undoesEnding) return true;
    const { rewind, propose } = this.rights;
    return rewind ? undoPly(this.match.state.match, this.ply) !== null : propose['take-back'];
  }

  get canRedo(): boolean {
    return !this.noteEditor.edited && (this.#redoesMarks || this.ply < this.steps.length);
  }

  undo(): void {
    const ply = undoPly(this.match.state.match, this.ply);
    if (this.noteEditor.edited) this.noteEditor.undo();
    else if (this.#undoesMarks) this.marker.history.undo();
    else if (this.#undoesEnding) this.client.act({ type: 'reopen' });
    else if (!this.rights.rewind) this.client.act({ type: 'propose', kind: 'take-back' });
    else if (ply !== null) this.#goTo(ply, ply);
  }

  redo(): void {
    const ply = redoPly(this.match.state.match, this.ply);
    if (!this.canRedo) return;
    if (this.#redoesMarks) this.marker.history.redo();
    else this.#goTo(ply, ply - 1);
  }

  /** While looking back, Undo and Redo only move the view. */
  #goTo(ply: number, shownStep: number): void {
    if (this.isLookingBack) this.lookAtPly(ply);
    else this.client.act({ type: 'rewind', ply });
    this.view.lookAt(this.steps[shownStep].cell);
  }

  #hear(event: MatchEvent): void {
    if (event.type === 'moved') this.#releasePinAfter(event.step);
    if (event.type !== 'branched') return;
    this.view.set({ pastMarks: {} });
    if (this.ply >= this.match.state.match.played) this.view.showPast(null);
  }

  /** A pin has served once its player has moved, unless they go on around that number. */
  #releasePinAfter({ player, cell }: Step): void {
    const [pin] = this.view.state.pins;
    if (pin === undefined || this.match.state.match.seats[player - 1].kind !== 'person') return;
    const { scene, rights } = this;
    const isGoingOn =
      rights.move && scene.turn === player && (!isCell(pin) || clueOf(scene, pin)?.cells.includes(cell));
    if (!isGoingOn || !statusOf(this.bookkeeping, pin)?.possible.length) this.view.pin([]);
  }
}
