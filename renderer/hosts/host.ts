import type { ComponentType } from 'react';
import type { Bridge } from '#shared/bridge.ts';

/** Storage, files and menus. The screens know this, and nothing of what provides it. */
export type Host = Bridge<File>;

/** What a host draws itself: in the top bar, and among the notices. */
export interface HostParts {
  readonly TopBar?: ComponentType;
  readonly Notice?: ComponentType;
}

export let host: Host;

export function connectHost(provided: Host): void {
  host = provided;
}
