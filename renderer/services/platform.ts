import type { Boot, Bridge } from '#shared/contracts/bridge.ts';

/** Storage, files and menus. The screens know this, and nothing of what provides it. */
export type PageBridge = Bridge<File>;

export interface Platform extends Pick<Boot, 'version' | 'hasSource' | 'systemLanguages'> {
  /** `web`, or the desktop's system as Node names it. */
  readonly name: string;
  readonly isGuestPage: boolean;
}
