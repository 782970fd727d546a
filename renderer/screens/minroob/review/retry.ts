import { create } from 'zustand';
import { mistakesOf, type Verdict } from '#shared/minroob/match/verdict.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { newEngineClient } from '../../../table/engine/worker-client.ts';
import type { Table } from '../../../table/state/table.ts';
import { useTableFact } from '../../../table/state/use-table.ts';
import { usePanel } from '../game/panel-store.ts';

/** Another go at a judged move, with the answer hidden. It changes nothing in the game. */
export interface Retry {
  readonly scene: Scene;
  readonly cell: number | null;
  /** Null while the cell is being judged. */
  readonly verdict: Verdict | null;
}

const useRetries = create<{ readonly retry: Retry | null }>(() => ({ retry: null }));
const thinker = newEngineClient();
let stop: (() => void) | undefined;

export function useRetry(): Retry | null {
  const scene = useTableFact(({ scene }) => scene);
  return useRetries(({ retry }) => (retry?.scene === scene ? retry : null));
}

export function endRetry(): void {
  stop?.();
}

export function startRetry(table: Table): void {
  const { scene, view } = table;
  const show = (cell: number | null, verdict: Verdict | null = null): void =>
    useRetries.setState({ retry: { scene, cell, verdict } });
  let cancel: (() => void) | undefined;
  endRetry();
  table.explainer.close();
  usePanel.setState({ showsOdds: false });
  // The view may have been on the better cell.
  view.lookAt(table.steps[table.ply].cell);
  show(null);
  view.pickWith((cell) => {
    cancel?.();
    show(cell);
    cancel = thinker.ask(
      (engine) => engine.judge(scene, cell),
      (verdict) => show(cell, verdict),
      () => show(null),
    );
  });
  const unsubscribe = table.subscribe(() => table.scene !== scene && endRetry());
  stop = (): void => {
    stop = undefined;
    unsubscribe();
    cancel?.();
    view.pickWith(null);
    useRetries.setState({ retry: null });
  };
}

/** Shows the position before a move, on that move's layer. */
export function showMove(table: Table, move: number): void {
  table.lookAtPly(move);
  if (move < table.steps.length) table.view.lookAt(table.steps[move].cell);
}

export function showNextMistake(table: Table): void {
  const mistakes = mistakesOf(table.match.state.match.verdicts);
  showMove(table, mistakes.find((move) => move > table.ply) ?? mistakes[0]);
}
