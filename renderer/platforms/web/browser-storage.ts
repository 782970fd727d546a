import type { Problem } from '#shared/result.ts';
import type { DocumentStorage } from '#shared/store/documents.ts';

export const KEY_PREFIX = 'minroob.';

export function storageProblem(error: unknown): Problem {
  return { code: (error as Error).name === 'QuotaExceededError' ? 'storageFull' : 'storageBlocked' };
}

export const LOCAL_STORAGE: DocumentStorage = {
  read(name): string | null {
    try {
      return localStorage.getItem(KEY_PREFIX + name);
    } catch {
      // Storage that is blocked holds nothing, and the first write says so.
      return null;
    }
  },
  write: (name, text) => localStorage.setItem(KEY_PREFIX + name, text),
  copy: (name, copyName) => LOCAL_STORAGE.write(copyName, LOCAL_STORAGE.read(name) ?? ''),
  labelOf: (name) => KEY_PREFIX + name,
  problemOf: storageProblem,
};

/** Safari erases the storage of a site that has not asked, after a week without a visit. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
