import type { Bridge } from '#shared/bridge.ts';

/** Storage, files and menus. The screens know this, and nothing of what provides it. */
export type Host = Bridge<File>;

export let host: Host;

export function connectHost(provided: Host): void {
  host = provided;
}
