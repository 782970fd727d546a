import { useEffect, useState } from 'react';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { useEngine } from '../../../table/engine/use-engine.ts';
import type { Table } from '../../../table/state/table.ts';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';
import { usePanel } from '../game/context.ts';
import type { ShownGame } from '../game/current-game.ts';

function noteHelpUsed({ match: store }: Table): void {
  const { match, isFinished } = store.state;
  if (match.help === 'allowed' && !isFinished) store.note({ help: 'used' });
}

export function askForHint(table: Table): void {
  const { scene, explainer, rulesOut } = table;
  noteHelpUsed(table);
  explainer.open('hint', (engine) => engine.hint(scene, rulesOut));
}

/** Without a cell it shows the odds, and waits for one to be picked. */
export function askWhy({ table, panel }: ShownGame, cell: number | null): void {
  noteHelpUsed(table);
  if (cell !== null && table.scene.cells[cell] === null) table.explainer.askAbout(cell);
  else {
    panel.set({ showsOdds: true });
    table.explainer.open('reason');
  }
}

/** Odds nearly always come sooner, so keeping the last ones this long spares a flicker at every move. */
const STALE_ODDS_MS = 200;

/** The odds to lay over the board: null while the overlay is off or they are being worked out. */
export function useOdds(scene: Scene): Odds | null {
  const [table, worker] = [useTable(), useEngine()];
  const isAllowed = useTableFact(({ rights }) => rights.odds);
  const isShown = usePanel('showsOdds') && isAllowed && scene.outcome === null;
  const [odds, setOdds] = useState<Odds | null>(null);
  useEffect(() => {
    if (!isShown) {
      setOdds(null);
      return undefined;
    }
    noteHelpUsed(table);
    const timer = setTimeout(() => setOdds(null), STALE_ODDS_MS);
    const cancel = worker.ask(
      (engine) => engine.odds(scene),
      (answer) => {
        clearTimeout(timer);
        setOdds(answer);
      },
    );
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [table, worker, scene, isShown]);
  return isShown ? odds : null;
}
