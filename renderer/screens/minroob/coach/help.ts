import { useEffect, useState } from 'react';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { Scene } from '#shared/minroob/rules/line.ts';
import { useEngine } from '../../../table/engine/use-engine.ts';
import type { Table } from '../../../table/state/table.ts';
import { useTable, useTableFact } from '../../../table/state/use-table.ts';
import { usePanel } from '../game/context.ts';
import type { ShownGame } from '../game/current-game.ts';

export function askForHint(table: Table): void {
  const { scene, explainer, rulesOut } = table;
  table.client.act({ type: 'use-help' });
  explainer.open('hint', (engine) => engine.hint(scene, rulesOut));
}

/** Without a cell it waits for one to be picked. In a review, either of two moves is compared with the other. */
export function askWhy({ table, panel, retry }: ShownGame, cell: number | null): void {
  const { scene, explainer, rulesOut, ply } = table;
  const played = table.steps[ply]?.cell;
  const better = table.match.state.match.verdicts[ply]?.better?.cell;
  const isReviewed =
    panel.state.tab === 'review' && !retry.state.current && (cell === played || cell === better);
  table.client.act({ type: 'use-help' });
  if (isReviewed && better !== undefined)
    explainer.open('reason', (engine) => engine.whyBetter(scene, played, better, rulesOut));
  else if (cell !== null && scene.cells[cell] === null) explainer.askAbout(cell);
  else explainer.open('reason');
}

/** Odds nearly always come sooner, so keeping the last ones this long spares a flicker at every move. */
const STALE_ODDS_MS = 200;

/** The odds to lay over the board: null while the overlay is off or they are being worked out. */
export function useOdds(scene: Scene): Odds | null {
  const [table, worker] = [useTable(), useEngine()];
  const isAllowed = useTableFact(({ rights }) => rights.odds);
  const isAsked = useTableFact(({ explainer }) => explainer.state?.showsOdds === true);
  const isShown = (usePanel('showsOdds') || isAsked) && isAllowed && scene.outcome === null;
  const [odds, setOdds] = useState<Odds | null>(null);
  useEffect(() => {
    if (!isShown) {
      setOdds(null);
      return undefined;
    }
    table.client.act({ type: 'use-help' });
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
