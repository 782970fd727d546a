import { type RefObject, useEffect } from 'react';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import { useServices } from '../../../services/hooks.ts';
import { useEngine } from '../../../table/engine/use-engine.ts';
import { useMatch, useTable } from '../../../table/state/use-table.ts';
import { coarseToFine } from './judging-order.ts';
import { recordAccuracy } from './record-accuracy.ts';

/** Verdicts reach the match, and so the disk, in batches: soon for moves in view, and seldom for the rest. */
const BATCH_MS = { inView: 60, elsewhere: 500 };

/** Judges the game's moves for as long as `isRunning`: the one on the board first, then those that are `listed`. */
export function useJudging(
  isRunning: boolean,
  listed: RefObject<readonly number[]>,
  onFailure: () => void,
): void {
  const table = useTable();
  const [first, second, { scores }] = [useEngine(), useEngine(), useServices()];
  const line = useMatch('line');
  useEffect(() => {
    if (!isRunning) return undefined;
    const verdicts = line.steps.map((_, move) => table.match.state.match.verdicts[move] ?? null);
    const waiting = new Set(coarseToFine(verdicts.length).filter((move) => !verdicts[move]));
    const workers = [first, second];
    const cancels: (() => void)[] = [];
    const timers = new Map<number, number>();

    function flush(): void {
      for (const timer of timers.values()) clearTimeout(timer);
      if (timers.size > 0 && table.match.state.match.line === line) {
        table.client.act({ type: 'review', verdicts: [...verdicts] });
        recordAccuracy(scores, table.match.state.match);
      }
      timers.clear();
    }

    function judgeNext(worker: number): void {
      const inView = [table.ply, ...listed.current].find((move) => waiting.has(move));
      const [move] = inView === undefined ? waiting : [inView];
      if (move === undefined) return;
      waiting.delete(move);
      cancels[worker] = workers[worker].ask(
        (engine) => engine.judge(sceneAt(line, move), line.steps[move].cell),
        (verdict) => {
          verdicts[move] = verdict;
          const delay = inView === undefined && waiting.size > 0 ? BATCH_MS.elsewhere : BATCH_MS.inView;
          if (!timers.has(delay)) timers.set(delay, setTimeout(flush, delay));
          judgeNext(worker);
        },
        onFailure,
      );
    }

    for (const worker of workers.keys()) judgeNext(worker);
    return () => {
      for (const cancel of cancels) cancel();
      flush();
    };
  }, [table, line, isRunning, listed, onFailure, first, second, scores]);
}
