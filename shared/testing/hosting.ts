import type { Session } from '../data/session.ts';
import type { GamePorts } from '../hosting/hosted-game.ts';

/** Ports that lead nowhere. Deferred work is done at once. */
export function testPorts(ports: Partial<GamePorts> = {}): GamePorts {
  const ignore = (_session?: Session): void => {};
  return {
    storage: { keep: ignore, archive: ignore },
    transport: { isGuestPresent: true, send: () => {} },
    defer(work): () => void {
      work();
      return ignore;
    },
    newId: () => 'new',
    onArchived: ignore,
    onRematch: ignore,
    ...ports,
  };
}
