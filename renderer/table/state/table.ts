import type { LayerViewId } from '#shared/data/settings.ts';
import type { Bookkeeping } from '#shared/minroob/clues/bookkeeping.ts';
import { bookkeepingOf, statusOf } from '#shared/minroob/clues/bookkeeping.ts';
import { clueOf } from '#shared/minroob/clues/clues.ts';
import type { Axis } from '#shared/minroob/geometry/slice.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { redoPly, undoPly } from '#shared/minroob/match/match.ts';
import type { Rights } from '#shared/minroob/match/seats.ts';
import { rightsOf } from '#shared/minroob/match/seats.ts';
import { marksAt } from '#shared/minroob/position/marks.ts';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import type { Scene, Step } from '#shared/minroob/rules/line.ts';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import type { MoveRequest, Referee } from '#shared/minroob/rules/referee.ts';
import { clamp } from '#shared/values.ts';
import { currentSettings } from '../../services/settings.ts';
import { Explainer } from './explainer.ts';
import { Marker } from './marker.ts';
import type { RefereeLink } from './match-store.ts';
import { MatchStore } from './match-store.ts';
import { pinsAfter } from './pins.ts';
import { ViewStore } from './view-store.ts';

/** One game and one view of it, with what the people at this screen can do there. */
export class Table {
  readonly match: MatchStore;
  readonly view: ViewStore;
  readonly marker: Marker = new Marker(this);
  readonly explainer: Explainer = new Explainer(this);

  /** A view of this table's own, which holds until the player chooses one for all. */
  protected suitedView: LayerViewId | null = null;

  constructor(match: Match, link: RefereeLink, cursor = 0, axis: Axis = 'layer') {
    this.match = new MatchStore(match, link);
    this.view = new ViewStore(match.line.start.shape, cursor, axis);
    this.match.on(({ type }) => type === 'branched' && this.#leaveDroppedSteps());
  }

  /** The position on the board. */
  get scene(): Scene {
    return this.view.state.past?.scene ?? this.match.state.scene;
  }

  /** How many steps are on the board. */
  get ply(): number {
    return this.view.state.past?.ply ?? this.match.state.match.played;
  }

  get layerView(): LayerViewId {
    const { hasChosenView, layerView } = currentSettings();
    return (!hasChosenView && this.suitedView) || layerView;
  }

  get bookkeeping(): Bookkeeping {
    return bookkeepingOf(
      this.scene,
      marksAt(this.match.state.match.marks, this.ply),
      currentSettings().showsRuledOut,
    );
  }

  get steps(): readonly Step[] {
    return this.match.state.match.line.steps;
  }

  get isLookingBack(): boolean {
    return this.view.state.past !== null;
  }

  get rights(): Rights {
    const { match, isFinished } = this.match.state;
    const { scene, isLookingBack } = this;
    const turn = scene.outcome === null ? scene.turn : null;
    return rightsOf(match.seats, { turn, isLookingBack, isFinished, allowsHelp: match.help !== 'off' });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.match, this.view, this.explainer].map((store) => store.subscribe(listener));
    return () => {
      for (const stop of stops) stop();
    };
  };

  /** A press on an unopened cell asks about it, and makes no move. */
  get isPicking(): boolean {
    return this.explainer.state?.purpose === 'reason' || this.view.state.onPick !== null;
  }

  /** A click, tap or key on a cell: a move on an unopened one, and a pin on a number. */
  press(cell: number, keepsLayer = false): void {
    const face = this.scene.cells[cell];
    this.view.touch(cell, keepsLayer);
    if (face === MINE || face === HOLE) this.view.pin([]);
    else if (face !== null) this.view.pin(pinsAfter(this.bookkeeping, this.view.state.pins, cell));
    else if (this.isPicking) this.#pick(cell);
    else if (this.isLookingBack) this.view.noteTryInPast();
    else if (this.rights.move) this.move(cell);
  }

  #pick(cell: number): void {
    if (this.explainer.state?.purpose === 'reason') this.explainer.askAbout(cell);
    else this.view.state.onPick?.(cell);
  }

  /** A right click. Says whether this table has a use for it, other than marking. */
  pressOther(_cell: number): boolean {
    return false;
  }

  protected move(cell: number, ask = (): void => this.match.ask(this.scene.turn, cell)): void {
    const before = this.scene;
    ask();
    // A pin has served once the move is made, unless the same player goes on around that number.
    const [pin] = this.view.state.pins;
    if (pin === undefined || this.scene === before) return;
    const { scene, rights } = this;
    const isGoingOn =
      rights.move && scene.turn === scene.lastMove?.player && clueOf(scene, pin)?.cells.includes(cell);
    if (!isGoingOn || statusOf(this.bookkeeping, pin)?.possible.length === 0) this.view.pin([]);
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
    // Going to the very end brings back what was undone.
    if (ply === steps.length && ply !== played) this.match.standAt(ply);
    this.view.showPast(ply === played || ply === steps.length ? null : { ply, scene: sceneAt(line, ply) });
    const isAhead = ply === from - 1 || (this.view.state.looksAhead && ply < steps.length);
    this.view.lookAt(steps[isAhead ? ply : Math.max(ply - 1, 0)].cell);
  }

  /** Makes the position being looked at the game's own. */
  playFromHere(): void {
    this.match.branchAt(this.ply);
    this.view.showPast(null);
  }

  get canUndo(): boolean {
    return (this.isLookingBack || this.rights.undo) && undoPly(this.match.state.match, this.ply) !== null;
  }

  get canRedo(): boolean {
    return this.ply < this.steps.length;
  }

  undo(): void {
    const ply = undoPly(this.match.state.match, this.ply);
    if (ply !== null && this.canUndo) this.#goTo(ply, ply);
  }

  redo(): void {
    const ply = redoPly(this.match.state.match, this.ply);
    if (this.canRedo) this.#goTo(ply, ply - 1);
  }

  /** While looking back, Undo and Redo only move the view. */
  #goTo(ply: number, shownStep: number): void {
    if (this.isLookingBack) this.lookAtPly(ply);
    else this.match.standAt(ply);
    this.view.lookAt(this.steps[shownStep].cell);
  }

  #leaveDroppedSteps(): void {
    if (this.ply >= this.match.state.match.played) this.view.showPast(null);
  }
}

/** A table whose referee is in this page. `isAllowed` can keep moves from reaching it. */
export function localTable(
  match: Match,
  referee: Referee,
  {
    cursor,
    axis,
    isAllowed,
  }: { cursor?: number; axis?: Axis; isAllowed?: (move: MoveRequest) => boolean } = {},
): Table {
  const link: RefereeLink = {
    ask(move): void {
      const step = (isAllowed?.(move) ?? true) && referee.answer(move);
      if (step) table.match.hear(step, move.ply);
    },
    standAt: (steps) => referee.standAt(steps),
  };
  const table = new Table(match, link, cursor, axis);
  return table;
}
