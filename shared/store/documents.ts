import type { Notice } from '../messages/notice.ts';
import type { Problem } from '../result.ts';
import type { DocumentKind, DocumentReading, StoredDocument } from './document.ts';
import { changedReading, formatDocument, freshReading, sideNameOf } from './document.ts';
import { readDocument } from './read-document.ts';
import type { Writable } from './write-queue.ts';
import { WriteQueue } from './write-queue.ts';

/** Where a platform keeps texts by name. */
export interface Shelf {
  /** Null if there is none. Throws if there is one that cannot be read. */
  read(name: string): string | null;
  write(name: string, text: string): void;
  /** Keeps a copy of what is stored under `name`. */
  copy(name: string, copyName: string): void;
  /** What the player would find it under. */
  labelOf(name: string): string;
  problemOf(error: unknown, action: 'read' | 'write'): Problem;
}

interface Keeping {
  readonly shelf: Shelf;
  readonly queue: WriteQueue;
  readonly notify: (notice: Notice) => void;
  readonly now: () => number;
}

/** One document. It asks the shelf each time, since another tab may have changed it. */
class KeptDocument<T extends object> implements StoredDocument<T>, Writable {
  readonly kind: DocumentKind<T>;
  readonly #keeping: Keeping;
  #name: string;
  #text: string | null = null;
  #reading: DocumentReading<T>;
  /** It must be copied before anything is written over it. */
  #isDamaged = false;
  /** It could not be read, and so is never replaced. */
  #isUnread = false;

  constructor(kind: DocumentKind<T>, keeping: Keeping) {
    this.kind = kind;
    this.#keeping = keeping;
    this.#name = kind.name;
    this.#reading = freshReading(kind);
  }

  get value(): T {
    this.#refresh();
    return this.#reading.value;
  }

  change(change: Partial<T>): void {
    this.#refresh();
    this.#reading = changedReading(this.#reading, change);
    this.#keeping.queue.add(this);
    this.#keeping.queue.flush();
  }

  write(): Problem | null {
    const { shelf, notify, now } = this.#keeping;
    const file = shelf.labelOf(this.#name);
    if (this.#isUnread) return { code: 'leftUnread', values: { file } };
    try {
      if (this.#isDamaged) {
        const copy = `${this.#name}.damaged-${new Date(now()).toISOString().replace(/[:.]/g, '-')}`;
        shelf.copy(this.#name, copy);
        this.#isDamaged = false;
        notify({ code: 'damaged', values: { file, copy: shelf.labelOf(copy) } });
      }
      const text = formatDocument(this.kind, this.#reading);
      shelf.write(this.#name, text);
      this.#text = text;
      return null;
    } catch (error) {
      return shelf.problemOf(error, 'write');
    }
  }

  #refresh(): void {
    // What could not be written is newer than what is stored.
    if (this.#isUnread || this.#keeping.queue.has(this)) return;
    const text = this.#readText();
    if (text === null || text === this.#text) return;
    this.#text = text;
    this.#reading = readDocument(this.kind, text);
    if (this.#reading.state === 'whole') return;

    if (this.#reading.state === 'newer' && this.#name === this.kind.name) {
      this.#name = sideNameOf(this.kind);
      if (this.#readText() !== null) return void this.#refresh();
      this.#keeping.notify({ code: 'newerData' });
    } else this.#isDamaged = true;
    this.#keeping.queue.add(this);
    this.#keeping.queue.flush();
  }

  #readText(): string | null {
    const { shelf, notify } = this.#keeping;
    try {
      return shelf.read(this.#name);
    } catch (error) {
      this.#isUnread = true;
      notify({
        code: 'unread',
        values: { file: shelf.labelOf(this.#name) },
        problem: shelf.problemOf(error, 'read'),
      });
      return null;
    }
  }
}

/** All the documents on one shelf. Nothing that goes wrong with them can stop the app. */
export class Documents {
  readonly queue: WriteQueue;
  readonly #keeping: Keeping;

  constructor(shelf: Shelf, notify: (notice: Notice) => void, now: () => number) {
    let hasToldOfNewer = false;
    const notifyOnce = (notice: Notice): void => {
      if (notice.code !== 'newerData' || !hasToldOfNewer) notify(notice);
      hasToldOfNewer ||= notice.code === 'newerData';
    };
    this.queue = new WriteQueue((problem) =>
      notify(problem ? { code: 'autosaveFailed', problem } : { code: 'storingAgain' }),
    );
    this.#keeping = { shelf, queue: this.queue, notify: notifyOnce, now };
  }

  readonly open = <T extends object>(kind: DocumentKind<T>): StoredDocument<T> =>
    new KeptDocument(kind, this.#keeping);
}
