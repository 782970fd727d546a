import { useEffect, useState } from 'react';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { currentSettings } from '../../../services/settings.ts';
import { newEngineClient } from '../../../table/engine/worker-client.ts';
import type { Table } from '../../../table/state/table.ts';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';
import { usePanel } from '../game/panel-store.ts';

function noteHelpUsed({ match: store }: Table): void {
  const { match, isFinished } = store.state;
  if (match.help === 'allowed' && !isFinished) store.note({ help: 'used' });
}

export function askForHint(table: Table): void {
  const { scene, explainer } = table;
  noteHelpUsed(table);
  explainer.open('hint', (engine) => engine.hint(scene, currentSettings().showsRuledOut));
}

/** Without a cell it shows the odds, and waits for one to be picked. */
export function askWhy(table: Table, cell: number | null): void {
  noteHelpUsed(table);
  if (cell !== null && table.scene.cells[cell] === null) table.explainer.askAbout(cell);
  else {
    usePanel.setState({ showsOdds: true });
    table.explainer.open('reason');
  }
}

const oddsThinker = newEngineClient();
/** Odds nearly always come sooner, so keeping the last ones this long spares a flicker at every move. */
const STALE_ODDS_MS = 200;

/** The odds to lay over the board: null while the overlay is off or they are being worked out. */
export function useOdds(scene: Scene): Odds | null {
  const table = useTable();
  const isAllowed = useTableFact(({ rights }) => rights.odds);
  const isShown = usePanel(({ showsOdds }) => showsOdds) && isAllowed && scene.outcome === null;
  const [odds, setOdds] = useState<Odds | null>(null);
  useEffect(() => {
    if (!isShown) {
      setOdds(null);
      return undefined;
    }
    noteHelpUsed(table);
    const timer = setTimeout(() => setOdds(null), STALE_ODDS_MS);
    const cancel = oddsThinker.ask(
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
  }, [table, scene, isShown]);
  return isShown ? odds : null;
}
