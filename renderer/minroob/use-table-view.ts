import { useMemo } from 'react';
import type { Hint } from '#shared/minroob/computer/hint.ts';
import type { Place } from '#shared/minroob/cube.ts';
import type { Scene } from '#shared/minroob/game.ts';
import type { Odds } from '#shared/minroob/odds/odds.ts';
import type { MoveRecord } from '#shared/minroob/replay.ts';
import { type Axis, shownPlace } from '#shared/minroob/slice.ts';
import type { PerPlayer } from '#shared/minroob/types.ts';
import { useSetting } from '../shell/shell-store.ts';
import { type Look, looksOf } from './board/looks.ts';
import type { Ring } from './board/Pointer.tsx';
import { type LayerView, useLayers } from './board/use-layers.ts';
import { useHint, useOdds } from './coach/help-store.ts';
import { useVerdicts } from './coach/review-store.ts';
import { useMinroob, viewedLayer } from './minroob-store.ts';
import { useNames } from './use-names.ts';

/** What the parts of the screen draw. Nothing in it tells where a hidden mine is. */
export interface TableView {
  readonly scene: Scene;
  readonly names: PerPlayer<string>;
  readonly looks: readonly Look[];
  readonly layers: readonly LayerView[];
  readonly layer: number;
  readonly axis: Axis;
  readonly cursor: number;
  /** The cell under the pointer, or else under the cursor. */
  readonly pointed: number;
  /** Where the pointed cell is shown, if its neighbours are to be lit. */
  readonly focus: Place | null;
  readonly odds: Odds | null;
  readonly hint: Hint | 'thinking' | null;
  /** The last move, if it was the computer's. */
  readonly computersMove: MoveRecord | null;
  readonly rings: readonly Ring[];
}

/** In a review, the move about to be played and the better cell; otherwise the computer's move and the hint. */
function useRings(hint: TableView['hint'], computersMove: MoveRecord | null): Ring[] {
  const verdicts = useVerdicts();
  const reviewed = useMinroob(({ panel, match }) => (panel === 'review' ? match.game : null));
  const hinted = hint === 'thinking' ? undefined : hint?.cell;
  const move = reviewed ? reviewed.moves[reviewed.ply] : computersMove?.cell;
  const advice = reviewed ? verdicts[reviewed.ply]?.better?.cell : hinted;
  return useMemo(
    () =>
      [
        { cell: move, kind: 'move' },
        { cell: advice, kind: 'advice' },
      ].filter((ring): ring is Ring => ring.cell !== undefined),
    [move, advice],
  );
}

export function useTableView(): TableView {
  const names = useNames();
  const scene = useMinroob((state) => state.scene);
  const marks = useMinroob((state) => state.match.marks);
  const axis = useMinroob((state) => state.axis);
  const cursor = useMinroob((state) => state.cursor);
  const layer = useMinroob(viewedLayer);
  const showsUnfound = useSetting('showsUnfound');
  const isLit = useSetting('showsNeighbours') && scene.outcome === null;
  const odds = useOdds(scene);
  const hint = useHint(scene);
  // The number that proves a hint is lit and in the lens, until the player points elsewhere.
  const witness = typeof hint === 'object' && hint?.cell === cursor ? hint.witness : undefined;
  const pointed = useMinroob(({ hover }) => hover ?? witness ?? cursor);
  const computersMove = useMinroob(({ match }) =>
    scene.lastMove && scene.lastMove.player === match.computer?.seat ? scene.lastMove : null,
  );
  const rings = useRings(hint, computersMove);
  const looks = useMemo(() => looksOf(scene, marks, showsUnfound, odds), [scene, marks, showsUnfound, odds]);
  const layers = useLayers(scene, looks, axis);
  const focus = useMemo(
    () => (isLit ? shownPlace(scene.n, axis, pointed) : null),
    [isLit, scene.n, axis, pointed],
  );
  return {
    scene,
    names,
    looks,
    layers,
    layer,
    axis,
    cursor,
    pointed,
    focus,
    odds,
    hint,
    computersMove,
    rings,
  };
}
