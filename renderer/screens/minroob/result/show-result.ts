import { defer } from '../../../controls/defer.ts';
import type { ShownGame } from '../game/current-game.ts';

/** Time to see the last mine come up, and reach its score. */
const LAST_MINE_MS = 1100;

/** Closes the cube when the game ends, unless the player has turned to something else by then. */
export function showResultAtEnd({ table, panel }: ShownGame): void {
  table.match.events.on(({ type }) => {
    const { scene } = table.match.state;
    if (scene.outcome === null || (type !== 'moved' && type !== 'ended')) return;
    const { tab } = panel.state;
    defer(
      () => table.scene === scene && panel.state.tab === tab && table.view.set({ closedOn: scene }),
      type === 'moved' ? LAST_MINE_MS : 0,
    );
  });
  // The result and a panel each want the table, and the one that came last has it.
  table.view.subscribe(
    ({ closedOn }, before) => closedOn && closedOn !== before.closedOn && panel.show(null),
  );
  panel.subscribe(({ tab }) => tab && table.view.set({ closedOn: null }));
}
