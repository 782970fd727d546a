import { loadKept } from '../game/kept.ts';
import { ProgressDialog } from './ProgressDialog.tsx';

/** It opens over any screen, so the puzzles may not have been read yet. */
export async function loadProgressDialog(): Promise<typeof ProgressDialog> {
  await loadKept();
  return ProgressDialog;
}
