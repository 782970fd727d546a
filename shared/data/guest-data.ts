import type { PlayerRequest } from '../minroob/match/invitation.ts';
import type { DatedMarks } from '../minroob/position/marks.ts';

/** What a guest's browser keeps, so that a reload leads back to the same seat. */
export interface GuestData {
  /** Tells this browser from any other that has the link. */
  readonly key: string | null;
  readonly name: string;
  /** The secret of the invitation that it joined last. The rest is about that one. */
  readonly joined: string | null;
  /** The game that the marks are for. */
  readonly game: number;
  readonly marks: DatedMarks;
  /** The request that has not been answered yet. The stored format fixes its name. */
  readonly wish: PlayerRequest | null;
  /** The serial of the last answer to a proposal that was shown. */
  readonly toldFate: number;
  /** The last finished game, as the text of its save. It stays when another invitation is joined. */
  readonly lastGame: string | null;
}
