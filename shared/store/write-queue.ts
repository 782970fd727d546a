import type { Problem } from '../result.ts';
import type { DocumentKind } from './document.ts';

export interface Writable {
  readonly kind: Pick<DocumentKind<object>, 'name' | 'waitsFor'>;
  /** Returns why the document could not be written. */
  write(): Problem | null;
}

/** The documents that have changed since they were last written. One that fails stays, to be tried again. */
export class WriteQueue {
  /** While this is set, nothing is written. */
  isHeld = false;
  readonly #unwritten = new Set<Writable>();
  readonly #tell: (problem: Problem | null) => void;
  #isFailing = false;

  /** `tell` hears of the first failure, and then nothing until it hears null: all is written. */
  constructor(tell: (problem: Problem | null) => void) {
    this.#tell = tell;
  }

  add(document: Writable): void {
    this.#unwritten.add(document);
  }

  has(document: Writable): boolean {
    return this.#unwritten.has(document);
  }

  flush(): void {
    if (this.isHeld) return;
    const isFree = ({ kind }: Writable): boolean =>
      ![...this.#unwritten].some((other) => other.kind.name === kind.waitsFor);
    const waiting = [...this.#unwritten].filter((document) => !isFree(document));
    for (const document of [...this.#unwritten].filter(isFree)) this.#attempt(document);
    for (const document of waiting.filter(isFree)) this.#attempt(document);
    if (!this.#isFailing || this.#unwritten.size > 0) return;
    this.#isFailing = false;
    this.#tell(null);
  }

  #attempt(document: Writable): void {
    const problem = document.write();
    if (!problem) this.#unwritten.delete(document);
    else if (!this.#isFailing) {
      this.#isFailing = true;
      this.#tell(problem);
    }
  }
}
