import { type IpcMainInvokeEvent, ipcMain, type WebContents } from 'electron';
import * as z from 'zod/mini';
import {
  CHANNELS,
  DROP_KINDS,
  type DropKind,
  type PlatformEvent,
  type RequestHandlers,
  type RequestName,
} from '#shared/contracts/bridge.ts';
import { PAYLOAD_SCHEMAS } from '#shared/contracts/bridge-schemas.ts';
import type { Notice } from '#shared/messages/notice.ts';
import type { GameFile } from '#shared/minroob/files/read-game.ts';
import { PAGE_URL } from './security.ts';

const requestNameSchema = z.enum(Object.keys(PAYLOAD_SCHEMAS) as RequestName[]);

const sourceSchema = z.union([
  z.object({ path: z.string() }),
  z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
]);

/** A file on disk, or a dropped one that has no place there. */
export type FileSource = z.infer<typeof sourceSchema>;

/** The main process's end of the bridge. It holds events back until the page is listening. */
export class RendererChannel {
  #page: WebContents | null = null;
  #waiting: PlatformEvent[] | null = [];

  attach(page: WebContents): void {
    this.#page = page;
    const hold = (): void => {
      this.#waiting ??= [];
    };
    page.on('did-navigate', hold);
    page.on('render-process-gone', hold);
    page.on('destroyed', hold);
  }

  /** For a page that has just been told the game in progress: hearing of it again would undo its first moves. Says what the last one was. */
  forgetWaitingGames(): GameFile['kind'] | undefined {
    const last = this.#waiting?.findLast((event) => event.type === 'game');
    this.#waiting &&= this.#waiting.filter(({ type }) => type !== 'game');
    return last?.kind;
  }

  release(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = null;
    for (const event of waiting) this.send(event);
  }

  send(event: PlatformEvent): void {
    if (this.#waiting) this.#waiting.push(event);
    else this.#page?.send(CHANNELS.event, event);
  }

  readonly notify = (notice: Notice): void => this.send({ type: 'notice', notice });

  answer(handlers: RequestHandlers, onDrop: (kind: DropKind, source: FileSource) => Promise<void>): void {
    const dispatch = <Name extends RequestName>(name: Name, payload: unknown): unknown =>
      handlers[name](PAYLOAD_SCHEMAS[name].parse(payload));
    ipcMain.handle(CHANNELS.request, (event, name: unknown, payload: unknown) => {
      this.#checkSender(event);
      return dispatch(requestNameSchema.parse(name), payload);
    });
    ipcMain.handle(CHANNELS.drop, (event, kind: unknown, source: unknown) => {
      this.#checkSender(event);
      return onDrop(z.enum(DROP_KINDS).parse(kind), sourceSchema.parse(source));
    });
  }

  #checkSender({ sender, senderFrame }: IpcMainInvokeEvent): void {
    const isOurPage = sender === this.#page && senderFrame === sender.mainFrame;
    if (!isOurPage || !senderFrame.url.startsWith(PAGE_URL)) throw new Error('Refused: unknown sender.');
  }
}
