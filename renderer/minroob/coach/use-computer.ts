import { useEffect } from 'react';
import { mediumMove } from '#shared/minroob/computer/simple-players.ts';
import { isComputersTurn } from '#shared/minroob/match.ts';
import { seededRandom } from '#shared/random.ts';
import { newId } from '../../common/ids.ts';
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
    const playSoon = (cell: number): void => {
      timer = setTimeout(() => playComputerMove(scene, cell), askedAt + LEAST_PAUSE_MS - performance.now());
    };
    const cancel = thinker.ask(
      (thoughts) => thoughts.move(scene, level, newId()),
      playSoon,
      // A weaker move is better than a game that nobody can go on with.
      () => playSoon(mediumMove(scene, seededRandom(newId()))),
    );
    return () => {
      cancel();
      clearTimeout(timer);
    };
  }, [scene, level]);
}
