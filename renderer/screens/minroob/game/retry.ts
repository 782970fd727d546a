import type { Verdict } from '#shared/minroob/match/verdict.ts';
import { Observable } from '#shared/observable.ts';
import type { EngineClient } from '../../../table/engine/worker-client.ts';
import type { Table } from '../../../table/state/table.ts';

export interface Try {
  readonly cell: number | null;
  /** Null while the cell is being judged. */
  readonly verdict: Verdict | null;
}

/** Another go at a judged move, with the answer hidden. It changes nothing in the game. */
export class Retry extends Observable<{ readonly current: Try | null }> {
  readonly #table: Table;
  readonly #engine: EngineClient;
  #cancel: (() => void) | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(table: Table, engine: EngineClient) {
    super({ current: null });
    this.#table = table;
    this.#engine = engine;
  }

  start(): void {
    const table = this.#table;
    const { scene, view } = table;
    const show = (cell: number | null, verdict: Verdict | null = null): void =>
      this.set({ current: { cell, verdict } });
    this.end();
    table.explainer.close();
    // The view may have been on the better cell.
    view.lookAt(table.steps[table.ply].cell);
    show(null);
    view.pickWith((cell) => {
      this.#cancel?.();
      show(cell);
      this.#cancel = this.#engine.ask(
        (engine) => engine.judge(scene, cell),
        (verdict) => show(cell, verdict),
        () => show(null),
      );
    });
    this.#unsubscribe = table.subscribe(() => table.scene !== scene && this.end());
  }

  end(): void {
    if (!this.state.current) return;
    this.#unsubscribe?.();
    this.#cancel?.();
    this.set({ current: null });
    this.#table.view.pickWith(null);
  }
}
