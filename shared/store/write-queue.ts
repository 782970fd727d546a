import type { DocumentKind } from './document.ts';

export interface Writable {
  readonly kind: Pick<DocumentKind<object>, 'name' | 'waitsFor'>;
  /** Throws if the document could not be written. */
  write(): void;
}

/** The documents that have changed since they were last written. One that fails stays, to be tried again. */
export class WriteQueue {
  readonly #unwritten = new Set<Writable>();
  readonly #onFailure: (error: unknown) => void;
  #hasTold = false;

  /** `onFailure` hears of the first failure, and of no other until all is written. */
  constructor(onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  add(document: Writable): void {
    this.#unwritten.add(document);
  }

  has(document: Writable): boolean {
    return this.#unwritten.has(document);
  }

  flush(): void {
    const isFree = ({ kind }: Writable): boolean =>
      ![...this.#unwritten].some((other) => other.kind.name === kind.waitsFor);
    const held = [...this.#unwritten].filter((document) => !isFree(document));
    for (const document of [...this.#unwritten].filter(isFree)) this.#attempt(document);
    for (const document of held.filter(isFree)) this.#attempt(document);
    this.#hasTold &&= this.#unwritten.size > 0;
  }

  #attempt(document: Writable): void {
    try {
      document.write();
      this.#unwritten.delete(document);
    } catch (error) {
      if (!this.#hasTold) this.#onFailure(error);
      this.#hasTold = true;
    }
  }
}
