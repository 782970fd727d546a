import type { SkinChange } from '../autotile/strip.ts';
import type { GameFile } from '../minroob/files/read-game.ts';
import type { Invitation } from '../minroob/match/invitation.ts';
import type { FigureFile } from '../puzzles/figures/figure.ts';
import type { Result } from '../result.ts';
import type { BlocksGames } from '../store/blocks.ts';
import type { Edit } from '../store/document.ts';
import type { CopiedName } from '../store/kinds.ts';
import type { Parting, Sync } from './guest.ts';
// The one contract between the renderer and its platform. Payloads are checked by bridge-schemas.ts.

import type { OwnSkin } from '../autotile/strip.ts';
import type { Tileset } from '../autotile/tiled.ts';
import type { Scores } from '../data/scores.ts';
import type { RecentGame, Session } from '../data/session.ts';
import type { Settings } from '../data/settings.ts';
import type { Notice } from '../messages/notice.ts';
import type { CommandId, MenuState } from './commands.ts';

export const CHANNELS = { request: 'minroob:request', event: 'minroob:event', drop: 'minroob:drop' } as const;

export interface Boot {
  readonly settings: Settings;
  readonly scores: Scores;
  /** The game in progress; null on the first launch. */
  readonly session: Session | null;
  /** That game has just come from a file named at launch. */
  readonly fromFile?: GameFile['kind'];
  readonly platform: string;
  readonly version: string;
  /** The project has a home page. */
  readonly hasSource: boolean;
  /** The most preferred first. */
  readonly systemLanguages: readonly string[];
}

/** Where a guest can find this app. */
export interface InviteEndpoint {
  readonly port: number;
  /** The likeliest first. */
  readonly addresses: readonly NetworkAddress[];
  readonly isGuestPresent: boolean;
}

export interface NetworkAddress {
  readonly address: string;
  /** The system's name for the network. */
  readonly network: string;
}

/** What the renderer may ask for. None takes a file path: only dialogs, the system or a drop name one. */
export interface Requests {
  boot(payload: null): Boot;
  /** The page is drawn and listening: events and slow work held back until now can go ahead. */
  ready(payload: null): void;
  readDocument(name: CopiedName): object;
  editDocument(edit: Edit<object> & { readonly name: CopiedName }): void;
  /** Each asks for a file, and answers with a `notice` event. */
  backUp(payload: null): void;
  restore(payload: null): void;
  /** Restores the backup that Load was given. */
  restoreOffered(payload: null): void;
  showMenuState(state: MenuState): void;
  /** Stores the game in progress. A different game before it goes to Recent Games. */
  keepGame(session: Session): void;
  /** Puts a game into Recent Games without making it the one in progress. */
  archiveGame(session: Session): void;
  recentGames(payload: null): readonly RecentGame[];
  forgetGame(id: string): void;
  /** Puts back the game that was forgotten last. */
  unforgetGame(payload: null): void;
  /** Asks for a file, and answers with a `game`, a `figure` or a `notice` event. */
  openGame(payload: null): void;
  /** Goes on after a `game-waiting` event. */
  openWaitingGame(payload: null): void;
  saveGame(session: Session): void;
  saveGameAs(session: Session): void;
  exportPosition(session: Session): void;
  /** Listens for the guest of an invitation, in place of any other, and says where. Asking again changes nothing. */
  startInviteServer(invitation: Pick<Invitation, 'secret' | 'key' | 'port'>): Result<InviteEndpoint>;
  stopInviteServer(why: Parting): void;
  /** The text of a `News`. */
  tellGuest(news: string): void;
  /** Puts into the title that a friend is waiting for a move. */
  showTurn(isOurs: boolean): void;
  copyText(text: string): boolean;
  storedBlocks(payload: null): BlocksGames;
  keepBlocks(games: BlocksGames): void;
  /** Opens the project's home page. */
  openSource(payload: null): void;
  ownSkins(payload: null): readonly OwnSkin[];
  keepSkin(skin: OwnSkin): void;
  ownSkin(id: string): OwnSkin | null;
  changeSkin(change: SkinChange): void;
  removeSkin(id: string): void;
  /** Asks for a file, and answers with a `strip` or a `notice` event. */
  chooseStrip(payload: null): void;
  /** `name` is offered as the file's. */
  savePicture(picture: { readonly name: string; readonly png: Uint8Array }): void;
  exportTileset(tileset: Tileset): void;
}

export type RequestName = keyof Requests;
export type Payload<Name extends RequestName> = Parameters<Requests[Name]>[0];
export type Reply<Name extends RequestName> = ReturnType<Requests[Name]>;

export type RequestHandlers = {
  readonly [Name in RequestName]: (payload: Payload<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

export type GuestEvent =
  | { readonly type: 'guest-came'; readonly key: string; readonly name: string; readonly port: number }
  | { readonly type: 'guest-went' }
  | { readonly type: 'guest-said'; readonly sync: Sync };

/** The documents that a page follows. */
export const CHANGING_NAMES = [
  'settings',
  'scores',
  'sketch',
  'progress',
  'puzzle',
  'practice',
  'skins',
  'blocks',
] as const;

export type PlatformEvent =
  | { readonly type: 'command'; readonly id: CommandId }
  | { readonly type: 'menu'; readonly isOpen: boolean }
  | { readonly type: 'game'; readonly session: Session; readonly kind: GameFile['kind'] }
  | { readonly type: 'strip'; readonly file: string; readonly bytes: Uint8Array }
  /** A file has been read, and would take the table from a friend. */
  | { readonly type: 'game-waiting' }
  | { readonly type: 'figure'; readonly file: string; readonly content: FigureFile }
  | { readonly type: 'dialog-closed' }
  | GuestEvent
  /** Another tab, or Restore, has changed a document. */
  | { readonly type: 'changed'; readonly name: (typeof CHANGING_NAMES)[number] }
  | { readonly type: 'notice'; readonly notice: Notice };

export const DROP_KINDS = ['game', 'strip', 'backup'] as const;
export type DropKind = (typeof DROP_KINDS)[number];

/** All that the renderer knows of the world outside it. `Dropped` is the DOM's `File`. */
export interface Bridge<Dropped> {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Reply<Name>>;
  listen(listener: (event: PlatformEvent) => void): void;
  drop(file: Dropped, kind: DropKind): Promise<void>;
}
