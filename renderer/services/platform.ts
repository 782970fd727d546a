import type { ComponentType } from 'react';
import { create } from 'zustand';
import type { Boot, Bridge, PlatformEvent } from '#shared/contracts/bridge.ts';

/** Storage, files and menus. The screens know this, and nothing of what provides it. */
export type PageBridge = Bridge<File>;

/** What a platform draws itself: in the top bar, and among the notices. */
export interface PlatformParts {
  readonly TopBar?: ComponentType;
  readonly Notice?: ComponentType;
  /** All that a guest's page shows, in place of the screens. */
  readonly GuestScreen?: ComponentType;
}

interface Platform
  extends Pick<Boot, 'platform' | 'version' | 'hasSource' | 'systemLanguages'>,
    PlatformParts {
  /** While a friend is invited, these stand on every screen: in the top bar, and among the notices. */
  readonly Beacon?: ComponentType;
  readonly Banner?: ComponentType;
  /** The first frame is on screen. */
  readonly isDrawn: boolean;
}

export const usePlatform = create<Platform>(() => ({
  platform: '',
  version: '',
  hasSource: false,
  systemLanguages: [],
  isDrawn: false,
}));

export function isGuestPage(): boolean {
  return usePlatform.getState().GuestScreen !== undefined;
}

export let bridge: PageBridge;

export function connectBridge(provided: PageBridge): void {
  bridge = provided;
}

const listeners = new Set<(event: PlatformEvent) => void>();

/** For a screen that loads later, and has events of its own. */
export function onPlatform(listener: (event: PlatformEvent) => void): void {
  listeners.add(listener);
}

export function tellScreens(event: PlatformEvent): void {
  for (const listener of listeners) listener(event);
}
