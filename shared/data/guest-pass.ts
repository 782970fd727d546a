import type { Pencil } from '../minroob/marks.ts';
import type { Wish } from '../minroob/visit.ts';

/** What a guest's browser keeps, so that a reload leads back to the same seat. */
export interface GuestPass {
  /** Tells this browser from any other that has the link. */
  readonly key: string | null;
  readonly name: string;
  /** The secret of the invitation that it joined last. The rest is about that one. */
  readonly joined: string | null;
  /** The game that the marks are for. */
  readonly game: number;
  readonly marks: Pencil;
  /** It has not been answered yet. */
  readonly wish: Wish | null;
}
