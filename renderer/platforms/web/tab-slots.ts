// Each open tab holds a numbered slot, and stores its games under that number, so no two overwrite each other.
import { KEY_PREFIX } from './browser-storage.ts';

/** It also names the locks, which tabs of an earlier release may hold, so its text never changes. */
const SLOT_KEY = `${KEY_PREFIX}seat`;
/** After a reload the old page may hold the slot a moment longer. A copied tab waits this long in vain. */
const HANDOVER_MS = 700;

function lockName(slot: number): string {
  return `${SLOT_KEY}-${slot}`;
}

/** Holds the slot for as long as the page lives, if it can be had. */
function take(slot: number, options: LockOptions): Promise<boolean> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(lockName(slot), options, (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      })
      .catch((error: Error) => (error.name === 'SecurityError' ? reject(error) : resolve(false)));
  });
}

/** The slot that this tab had before a reload, or else the lowest free one. */
export async function takeSlot(): Promise<number> {
  try {
    let slot = Number(sessionStorage.getItem(SLOT_KEY));
    if (!slot || !(await take(slot, { signal: AbortSignal.timeout(HANDOVER_MS) }))) {
      for (slot = 1; !(await take(slot, { ifAvailable: true })); ) slot++;
    }
    sessionStorage.setItem(SLOT_KEY, String(slot));
    return slot;
  } catch {
    // Locks go when storage is blocked, and then there is nothing to overwrite.
    return 1;
  }
}

export function nameAtSlot(name: string, slot: number): string {
  return slot === 1 ? name : `${name}-${slot}`;
}

export function slotsStoring(name: string): number[] {
  const pattern = new RegExp(`^${KEY_PREFIX}${name}(?:-(\\d+))?$`);
  return Object.keys(localStorage).flatMap((key) => {
    const found = pattern.exec(key);
    return found ? Number(found[1] ?? 1) : [];
  });
}

/** Calls `visit` for each slot that has a stored `name` and no open tab. */
export async function visitEmptySlots(name: string, visit: (slot: number) => void): Promise<void> {
  for (const slot of slotsStoring(name))
    await navigator.locks.request(lockName(slot), { ifAvailable: true }, (lock) => lock && visit(slot));
}
