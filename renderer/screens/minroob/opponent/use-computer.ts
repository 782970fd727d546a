import { useEffect } from 'react';
import { SIMPLE_PLAYERS } from '#shared/minroob/computer/simple-players.ts';
import { seededRandom } from '#shared/random.ts';
import { newId } from '../../../controls/ids.ts';
import { useEngine } from '../../../table/engine/use-engine.ts';
import { useMatch, useTableFact } from '../../../table/state/use-table.ts';
import { useGame } from '../game/context.ts';

/** An instant answer would hide the person's own move behind the computer's. */
const LEAST_PAUSE_MS = 650;
/** Certain mines come in long runs, and there is nothing in them to wait for. */
const CERTAIN_PAUSE_MS = 200;

/** Fills the computer's seat. Any change of the game's position, and leaving the screen, cancels its move. */
export function useComputer(): void {
  const [{ hosted }, worker] = [useGame(), useEngine()];
  const scene = useTableFact(({ match }) => match.state.scene);
  const seat = useMatch('seats')[scene.turn - 1];
  const level = scene.outcome === null && seat.kind === 'computer' ? seat.level : null;
  useEffect(() => {
    if (!level || !hosted) return undefined;
    const askedAt = performance.now();
    let timer: number | undefined;
    const playSoon = ({ cell, isCertain }: { cell: number; isCertain: boolean }): void => {
      timer = setTimeout(
        () => hosted.match.state.scene === scene && hosted.moveForComputer(scene.turn, cell),
        askedAt + (isCertain ? CERTAIN_PAUSE_MS : LEAST_PAUSE_MS) - performance.now(),
      );
    };
    const cancel = worker.ask(
      (engine) => engine.move(scene, level, newId()),
      playSoon,
      // A weaker move is better than a game that nobody can go on with.
      () => playSoon({ cell: SIMPLE_PLAYERS.medium(scene, seededRandom(newId())), isCertain: false }),
    );
    return () => {
      cancel();
      clearTimeout(timer);
    };
  }, [hosted, worker, scene, level]);
}
