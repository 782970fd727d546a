import type { Notice } from '../messages/notice.ts';
import type { Problem } from '../result.ts';
import type { DocumentKind, Edit, ParsedDocument, StoredDocument } from './document.ts';
import { changedDocument, formatDocument, freshDocument, sideNameOf } from './document.ts';
import { mergeEdit } from './merge.ts';
import { readDocument } from './read-document.ts';
import type { Writable } from './write-queue.ts';
import { WriteQueue } from './write-queue.ts';

/** Where a platform keeps texts by name. */
export interface DocumentStorage {
  /** Null if there is none. Throws if there is one that cannot be read. */
  read(name: string): string | null;
  write(name: string, text: string): void;
  /** Keeps a copy of what is stored under `name`. */
  copy(name: string, copyName: string): void;
  /** What the player would find it under. */
  labelOf(name: string): string;
  problemOf(error: unknown, action: 'read' | 'write'): Problem;
}

interface DocumentContext {
  readonly storage: DocumentStorage;
  readonly queue: WriteQueue;
  readonly notify: (notice: Notice) => void;
  readonly now: () => number;
}

/** One document. It asks the storage each time, since another tab may have changed it. */
class DocumentFile<T extends object> implements StoredDocument<T>, Writable {
  readonly kind: DocumentKind<T>;
  readonly #context: DocumentContext;
  #name: string;
  #text: string | null = null;
  #parsed: ParsedDocument<T>;
  /** The value that `#text` holds. */
  #written: T;
  /** It must be copied before anything is written over it. */
  #isDamaged = false;
  /** It could not be read, and so is never replaced. */
  #isUnread = false;

  constructor(kind: DocumentKind<T>, context: DocumentContext) {
    this.kind = kind;
    this.#context = context;
    this.#name = kind.name;
    this.#parsed = freshDocument(kind);
    this.#written = kind.fresh;
  }

  get value(): T {
    this.#refresh();
    return this.#parsed.value;
  }

  change(change: Partial<T>): void {
    this.#refresh();
    this.#parsed = changedDocument(this.#parsed, change);
    this.#context.queue.add(this);
    this.#context.queue.flush();
  }

  edit(edit: Edit<T>): void {
    const change = mergeEdit(this.kind, edit, this.value);
    if (Object.keys(change).length > 0) this.change(change);
  }

  write(): Problem | null {
    const { storage, notify, now } = this.#context;
    this.#refresh();
    const file = storage.labelOf(this.#name);
    if (this.#isUnread) return { code: 'leftUnread', values: { file } };
    try {
      if (this.#isDamaged) {
        const copy = `${this.#name}.damaged-${new Date(now()).toISOString().replace(/[:.]/g, '-')}`;
        storage.copy(this.#name, copy);
        this.#isDamaged = false;
        notify({ code: 'damaged', values: { file, copy: storage.labelOf(copy) } });
      }
      const text = formatDocument(this.kind, this.#parsed);
      storage.write(this.#name, text);
      [this.#text, this.#written] = [text, this.#parsed.value];
      return null;
    } catch (error) {
      return storage.problemOf(error, 'write');
    }
  }

  #refresh(): void {
    if (this.#isUnread) return;
    const text = this.#readText();
    if (text === null || text === this.#text) return;
    const unwritten = this.#context.queue.has(this)
      ? { before: this.#written, after: this.#parsed.value }
      : null;
    this.#text = text;
    this.#parsed = readDocument(this.kind, text);
    this.#written = this.#parsed.value;
    const { state } = this.#parsed;
    // A change that could not be written has become a stale copy.
    if (unwritten)
      this.#parsed = {
        ...changedDocument(this.#parsed, mergeEdit(this.kind, unwritten, this.#written)),
        state,
      };
    if (this.#parsed.state === 'whole') return;

    if (this.#parsed.state === 'newer' && this.#name === this.kind.name) {
      this.#name = sideNameOf(this.kind);
      if (this.#readText() !== null) return void this.#refresh();
      this.#context.notify({ code: 'newerData' });
    } else this.#isDamaged = true;
    this.#context.queue.add(this);
    this.#context.queue.flush();
  }

  #readText(): string | null {
    const { storage, notify } = this.#context;
    try {
      return storage.read(this.#name);
    } catch (error) {
      this.#isUnread = true;
      notify({
        code: 'unread',
        values: { file: storage.labelOf(this.#name) },
        problem: storage.problemOf(error, 'read'),
      });
      return null;
    }
  }
}

/** All the documents on one storage. Nothing that goes wrong with them can stop the app. */
export class Documents {
  readonly queue: WriteQueue;
  readonly #context: DocumentContext;

  constructor(storage: DocumentStorage, notify: (notice: Notice) => void, now: () => number) {
    let hasToldOfNewer = false;
    const notifyOnce = (notice: Notice): void => {
      if (notice.code !== 'newerData' || !hasToldOfNewer) notify(notice);
      hasToldOfNewer ||= notice.code === 'newerData';
    };
    this.queue = new WriteQueue((problem) =>
      notify(problem ? { code: 'autosaveFailed', problem } : { code: 'storingAgain' }),
    );
    this.#context = { storage, queue: this.queue, notify: notifyOnce, now };
  }

  readonly open = <T extends object>(kind: DocumentKind<T>): StoredDocument<T> =>
    new DocumentFile(kind, this.#context);
}
