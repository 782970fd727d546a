import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { Hint } from '#shared/minroob/computer/hint.ts';
import { isFinished, type Scene } from '#shared/minroob/game.ts';
import { isComputersTurn } from '#shared/minroob/match.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import { lookAt, type MinroobState, noteHelpUsed, useMinroob } from '../minroob-store.ts';
import { Thinker } from './thinker.ts';

/** Once a game is over, its positions can be studied whatever was agreed for it. */
export function hasHelp({ match }: MinroobState): boolean {
  return match.help !== 'off' || isFinished(match.game);
}

export function canHint(state: MinroobState): boolean {
  return (
    hasHelp(state) &&
    state.panel !== 'review' &&
    state.scene.outcome === null &&
    !isComputersTurn(state.match, state.scene)
  );
}

const useHints = create<{ readonly scene: Scene | null; readonly hint: Hint | null }>(() => ({
  scene: null,
  hint: null,
}));
const hintThinker = new Thinker();
let cancelHint: (() => void) | undefined;

export function askForHint(): void {
  const { scene } = useMinroob.getState();
  cancelHint?.();
  noteHelpUsed();
  useHints.setState({ scene, hint: null });
  cancelHint = hintThinker.ask(
    (thoughts) => thoughts.hint(scene),
    (hint) => {
      useHints.setState({ hint });
      if (useMinroob.getState().scene === scene) lookAt(hint.cell);
    },
  );
}

/** The hint for the position on the board, if one was asked for. */
export function useHint(scene: Scene): Hint | 'thinking' | null {
  return useHints((asked) => (asked.scene === scene ? (asked.hint ?? 'thinking') : null));
}

const oddsThinker = new Thinker();
/** Odds nearly always come sooner, so keeping the last ones this long spares a flicker at every move. */
const STALE_ODDS_MS = 200;

/** The odds to lay over the board: null while the overlay is off or they are being worked out. */
export function useOdds(scene: Scene): Odds | null {
  const isShown = useMinroob((state) => state.showsOdds && hasHelp(state)) && scene.outcome === null;
  const [odds, setOdds] = useState<Odds | null>(null);
  useEffect(() => {
    if (!isShown) {
      setOdds(null);
      return undefined;
    }
    noteHelpUsed();
    const timer = setTimeout(() => setOdds(null), STALE_ODDS_MS);
    const cancel = oddsThinker.ask(
      (thoughts) => thoughts.odds(scene),
      (answer) => {
        clearTimeout(timer);
        setOdds(answer);
      },
    );
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [scene, isShown]);
  return isShown ? odds : null;
}
