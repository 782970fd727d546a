import type { Save } from '../files/save.ts';
import type { Setup } from '../match/setup.ts';
import { dealPosition, type Position } from '../position/position.ts';
import { gameFrom, seedOf } from './blank-start.ts';
import { dealOpenStart } from './open-start.ts';

/** A cube that cannot have an open start starts blank. */
export function dealStart(
  { n, mines, start, first }: Pick<Setup, 'n' | 'mines' | 'start' | 'first'>,
  seed: string,
  onProgress?: (share: number) => void,
): Position {
  return (
    (start === 'open' && dealOpenStart(n, mines, seed, first, onProgress)) ||
    dealPosition(n, mines, seed, first)
  );
}

export function dealGame(setup: Setup, chance: string, onProgress?: (share: number) => void): Save {
  return gameFrom(dealStart(setup, seedOf(setup, chance), onProgress), setup);
}
