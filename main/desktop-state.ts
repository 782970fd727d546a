import * as z from 'zod/mini';
import type { DocumentKind } from '#shared/store/document.ts';
import type { Bounds } from './window-bounds.ts';

/** What only a desktop remembers. */
export interface DesktopState {
  readonly bounds: Bounds | null;
  readonly isMaximized: boolean;
  /** Where the last file dialog ended. */
  readonly folder: string | null;
  /** For the Open Recent menu, the latest first. */
  readonly recentFiles: readonly string[];
  /** Where invitations listen; null before the first. */
  readonly port: number | null;
}

export const DESKTOP_DOCUMENT: DocumentKind<DesktopState> = {
  name: 'desktop',
  version: 1,
  fresh: { bounds: null, isMaximized: false, folder: null, recentFiles: [], port: null },
  fields: {
    bounds: z.nullable(z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() })),
    isMaximized: z.boolean(),
    folder: z.nullable(z.string()),
    recentFiles: z.array(z.string()),
    port: z.nullable(z.int().check(z.gte(1), z.lte(65_535))),
  },
};
