import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { Hint } from '#shared/minroob/computer/hint.ts';
import type { Scene } from '#shared/minroob/line.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { Table } from '../../../table/state/table.ts';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';
import { Thinker } from '../../../table/thinking/thinker.ts';
import { usePanel } from '../game/panel-store.ts';

function noteHelpUsed({ match: store }: Table): void {
  const { match, isFinished } = store.state;
  if (match.help === 'allowed' && !isFinished) store.note({ help: 'used' });
}

const useHints = create<{ readonly scene: Scene | null; readonly hint: Hint | null }>(() => ({
  scene: null,
  hint: null,
}));
const hintThinker = new Thinker();
let cancelHint: (() => void) | undefined;

export function askForHint(table: Table): void {
  const { scene } = table;
  cancelHint?.();
  noteHelpUsed(table);
  useHints.setState({ scene, hint: null });
  cancelHint = hintThinker.ask(
    (thoughts) => thoughts.hint(scene),
    (hint) => {
      useHints.setState({ hint });
      if (table.scene === scene) table.view.lookAt(hint.cell);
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
  }, [table, scene, isShown]);
  return isShown ? odds : null;
}
