// Each open tab holds a numbered seat, and stores its games under that number, so no two overwrite each other.
import { KEY_PREFIX } from './browser-storage.ts';

const SEAT_KEY = `${KEY_PREFIX}seat`;
/** After a reload the old page may hold the seat a moment longer. A copied tab waits this long in vain. */
const HANDOVER_MS = 700;

function lockName(seat: number): string {
  return `${SEAT_KEY}-${seat}`;
}

/** Holds the seat for as long as the page lives, if it can be had. */
function take(seat: number, options: LockOptions): Promise<boolean> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(lockName(seat), options, (lock) => {
        resolve(lock !== null);
        return lock && new Promise(() => {});
      })
      .catch((error: Error) => (error.name === 'SecurityError' ? reject(error) : resolve(false)));
  });
}

/** The seat that this tab had before a reload, or else the lowest free one. */
export async function takeSeat(): Promise<number> {
  try {
    let seat = Number(sessionStorage.getItem(SEAT_KEY));
    if (!seat || !(await take(seat, { signal: AbortSignal.timeout(HANDOVER_MS) }))) {
      for (seat = 1; !(await take(seat, { ifAvailable: true })); ) seat++;
    }
    sessionStorage.setItem(SEAT_KEY, String(seat));
    return seat;
  } catch {
    // Locks go when storage is blocked, and then there is nothing to overwrite.
    return 1;
  }
}

export function nameAtSeat(name: string, seat: number): string {
  return seat === 1 ? name : `${name}-${seat}`;
}

/** Calls `visit` for each seat that has a stored `name` and no open tab. */
export async function visitEmptySeats(name: string, visit: (seat: number) => void): Promise<void> {
  const pattern = new RegExp(`^${KEY_PREFIX}${name}(?:-(\\d+))?$`);
  for (const key of Object.keys(localStorage)) {
    const found = pattern.exec(key);
    const seat = Number(found?.[1] ?? 1);
    if (found)
      await navigator.locks.request(lockName(seat), { ifAvailable: true }, (lock) => lock && visit(seat));
  }
}
