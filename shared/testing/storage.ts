import { openStores, type Stores } from '../contracts/stores.ts';
import { type DocumentStorage, Documents } from '../store/documents.ts';

export interface Fault {
  /** The document that cannot be read. */
  read: string;
  write: boolean;
}

export interface TestStores extends Stores {
  readonly notices: string[];
  json(name: string): unknown;
}

/** The stores of one launch or tab, over texts in memory. A value that is no text is stored as JSON. */
export function launch(
  files: Record<string, unknown>,
  fault: Fault = { read: '', write: false },
): TestStores {
  const notices: string[] = [];
  for (const name of Object.keys(files))
    if (typeof files[name] !== 'string') files[name] = JSON.stringify(files[name]);
  const storage: DocumentStorage = {
    read(name): string | null {
      if (name === fault.read) throw new Error('locked');
      return (files[name] as string | undefined) ?? null;
    },
    write(name, text): void {
      if (fault.write) throw new Error('full');
      files[name] = text;
    },
    copy: (name, copy) => storage.write(copy, files[name] as string),
    labelOf: (name) => name,
    problemOf: () => ({ code: 'diskFull' }),
  };
  const { open } = new Documents(
    storage,
    ({ code }) => notices.push(code),
    () => 0,
  );
  return {
    ...openStores(
      open,
      () => 0,
      ({ code }) => notices.push(code),
    ),
    notices,
    json: (name) => JSON.parse(files[name] as string),
  };
}
