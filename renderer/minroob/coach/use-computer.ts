import { useEffect } from 'react';
import { isComputersTurn } from '#shared/minroob/match.ts';
import { type MinroobState, playComputerMove, useMinroob } from '../minroob-store.ts';
import { Thinker } from './thinker.ts';

/** An instant answer would hide the person's own move behind the computer's. */
const LEAST_PAUSE_MS = 650;

const thinker = new Thinker();

/** While someone looks through earlier moves, it does not play over them. */
export function isComputerThinking({ match, scene, isBrowsing }: MinroobState): boolean {
  return isComputersTurn(match, scene) && !(isBrowsing && match.game.ply < match.game.moves.length);
}

/** Makes the computer move on its turn. Any change of position, and leaving the screen, cancels it. */
export function useComputer(): void {
  const scene = useMinroob((state) => state.scene);
  const level = useMinroob((state) => (isComputerThinking(state) ? state.match.computer?.level : undefined));
  useEffect(() => {
    if (!level) return undefined;
    const askedAt = performance.now();
    let timer: number | undefined;
    const cancel = thinker.ask(
      (thoughts) => thoughts.move(scene, level, crypto.randomUUID()),
      (cell) => {
        timer = setTimeout(() => playComputerMove(scene, cell), askedAt + LEAST_PAUSE_MS - performance.now());
      },
    );
    return () => {
      cancel();
      clearTimeout(timer);
    };
  }, [scene, level]);
}
