import type { PlayerRequest } from '../minroob/match/invitation.ts';
import { type DatedMarks, NO_DATED_MARKS } from '../minroob/position/marks.ts';

/** What a guest's browser keeps about one invitation. The stored format fixes the names. */
export interface JoinedInvitation {
  /** Its secret. */
  readonly joined: string | null;
  /** The game that the marks are for. */
  readonly game: number;
  readonly marks: DatedMarks;
  /** The request that has not been answered yet, and those that wait behind it. */
  readonly wish: PlayerRequest | null;
  readonly laterWishes: readonly PlayerRequest[];
  /** The serial of the last answer to a proposal that was shown. */
  readonly toldFate: number;
}

/** What a guest's browser keeps, so that a reload leads back to the same seat. Its own fields are about the invitation joined last. */
export interface GuestData extends JoinedInvitation {
  /** Tells this browser from any other that has the link. */
  readonly key: string | null;
  readonly name: string;
  /** The inviter may have put these aside, and may resume them. The latest first. */
  readonly earlier: readonly JoinedInvitation[];
  /** The last finished game, as the text of its save. It stays when another invitation is joined. */
  readonly lastGame: string | null;
}

export const NOT_JOINED: JoinedInvitation = {
  joined: null,
  game: 0,
  marks: NO_DATED_MARKS,
  wish: null,
  laterWishes: [],
  toldFate: 0,
};

/** Far more than one browser has friends' games put aside. */
const MOST_EARLIER = 50;

export function joinedIn(data: GuestData, secret: string): JoinedInvitation | undefined {
  return [data, ...data.earlier].find(({ joined }) => joined === secret);
}

/** The change that notes something about one invitation, which is joined by that if it was not. */
export function withJoined(
  data: GuestData,
  secret: string,
  change: Partial<JoinedInvitation>,
): Partial<GuestData> {
  const { key: _key, name: _name, lastGame: _lastGame, earlier, ...last } = data;
  if (last.joined === secret) return change;
  if (joinedIn(data, secret))
    return { earlier: earlier.map((each) => (each.joined === secret ? { ...each, ...change } : each)) };
  return {
    ...NOT_JOINED,
    joined: secret,
    ...change,
    earlier: [...(last.joined ? [last] : []), ...earlier].slice(0, MOST_EARLIER),
  };
}
