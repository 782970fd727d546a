import { dequal } from 'dequal/lite';
import type { PlatformEvent } from '#shared/contracts/bridge.ts';
import { Emitter, Observable } from '#shared/observable.ts';
import type { Edit } from '#shared/store/document.ts';
import type { CopiedName, CopiedValue } from '#shared/store/kinds.ts';
import { merge } from '#shared/store/merge.ts';
import type { PageBridge } from './platform.ts';

interface PlatformLink {
  readonly bridge: PageBridge;
  readonly platformEvents: Emitter<PlatformEvent>;
}

/** The page's copy of a stored document. It follows other tabs, and stores each change with what it was made from. */
export class DocumentCopy<Name extends CopiedName> extends Observable<CopiedValue<Name>> {
  /** It has been read again, since something else may have changed it. */
  readonly reloads = new Emitter<void>();
  readonly #name: Name;
  readonly #bridge: PageBridge;

  constructor(name: Name, value: CopiedValue<Name>, { bridge, platformEvents }: PlatformLink) {
    super(value);
    this.#name = name;
    this.#bridge = bridge;
    platformEvents.on((event) => event.type === 'changed' && event.name === name && void this.reload());
  }

  change(after: Partial<CopiedValue<Name>>): void {
    const before = Object.fromEntries(Object.entries(this.state).filter(([key]) => key in after));
    void this.edit({ before: before as typeof after, after });
  }

  /** For a change that was made from something older than this copy, or is about a few items alone. */
  edit(edit: Edit<CopiedValue<Name>>): Promise<void> {
    this.set(merge(edit.before, edit.after, this.state) as CopiedValue<Name>);
    return this.#bridge.request('editDocument', { name: this.#name, ...edit });
  }

  async reload(): Promise<void> {
    const stored = (await this.#bridge.request('readDocument', this.#name)) as CopiedValue<Name>;
    if (dequal(stored, this.state)) return;
    this.set(stored);
    this.reloads.emit();
  }
}

export async function openCopy<Name extends CopiedName>(
  name: Name,
  link: PlatformLink,
): Promise<DocumentCopy<Name>> {
  return new DocumentCopy(name, (await link.bridge.request('readDocument', name)) as CopiedValue<Name>, link);
}
