import type { Save } from '../minroob/files/save.ts';
import type { Axis } from '../minroob/geometry/slice.ts';
import type { Invitation } from '../minroob/match/invitation.ts';

/** A game at the table: its save, the name by which the library knows it, and where the players look. */
export interface Session {
  readonly id: string;
  readonly save: Save;
  /** Null when only the save's viewed layer is known. */
  readonly cursor: number | null;
  readonly axis: Axis;
  /** Its invitation, by the name that the stored format has for it. Only the game in progress is listened for. */
  readonly visit?: Invitation;
}

export function sessionOf(id: string, save: Save): Session {
  return { id, save, cursor: null, axis: 'layer' };
}

export interface RecentGame extends Session {
  /** When it last changed, in milliseconds since 1970. */
  readonly playedAt: number;
}
