import type { Session } from '#shared/data/session.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import { openSave, savedAgain } from '#shared/minroob/files/save.ts';
import { cellAt, placeOf } from '#shared/minroob/geometry/shape.ts';
import type { Invitation } from '#shared/minroob/match/invitation.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import { seatsAcross } from '#shared/minroob/match/seats.ts';
import { localTable, type Table } from '../../../table/state/table.ts';

/** A game at this screen: its table, and the one way from there to a save. The mines stay inside. */
export class Sitting {
  /** The name by which the library knows the game. A branch of a finished game takes a new one. */
  id: string;
  readonly table: Table;
  /** Set while a friend is invited to it. */
  visit: Invitation | undefined;
  readonly #opened: Save;

  constructor({ id, save, cursor, axis, visit }: Session) {
    const { match: opened, referee } = openSave(save);
    const match = visit ? { ...opened, seats: seatsAcross(visit.seat) } : opened;
    this.visit = visit;
    const corner = cellAt(match.line.start.shape, { layer: save.currentLayer, row: 0, column: 0 });
    this.id = id;
    this.table = localTable(match, referee, { cursor: cursor ?? corner, axis });
    this.#opened = save;

    // The first release stored the move being looked at as undone moves. The computer must not play over those.
    const { scene, isFinished } = this.table.match.state;
    if (isFinished && this.table.canRedo && match.seats[scene.turn - 1].kind === 'computer') {
      this.table.match.standAt(match.line.steps.length);
      this.table.view.showPast({ ply: match.played, scene });
    }
  }

  session(match: Match = this.table.match.state.match): Session {
    const { cursor, axis } = this.table.view.state;
    const save = savedAgain(this.#opened, match, placeOf(match.line.start.shape, cursor).layer);
    return { id: this.id, save, cursor, axis, ...(this.visit && { visit: this.visit }) };
  }

  /** Null until the game has ended. */
  get shownMines(): readonly number[] | null {
    return this.table.match.state.isFinished ? this.#opened.start.mines : null;
  }
}
