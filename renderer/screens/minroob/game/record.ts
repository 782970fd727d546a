import { computerOf } from '#shared/minroob/seats.ts';
import { DRAW } from '#shared/minroob/types.ts';
import { changeScores, useScores } from '../../../services/scores.ts';
import type { MatchStore } from '../../../table/state/match-store.ts';

/** Counts the match's first ending in the record against the computer. */
export function recordResults(store: MatchStore): void {
  store.on(({ type }) => {
    const { match, scene } = store.state;
    const computer = computerOf(match.seats);
    if (type !== 'moved' || !computer || scene.outcome === null || match.isRecorded) return;
    const { level, seat } = computer;
    const all = useScores.getState().againstComputer;
    const decided = scene.outcome === seat ? 'lost' : 'won';
    const result = scene.outcome === DRAW ? 'drawn' : decided;
    changeScores({
      againstComputer: { ...all, [level]: { ...all[level], [result]: all[level][result] + 1 } },
    });
    store.note({ isRecorded: true });
  });
}
