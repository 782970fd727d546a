import type { ReactNode } from 'react';
import { useRef } from 'react';
import { classNames } from '../controls/class-names.ts';
import { onDemand } from '../controls/on-demand.ts';
import { useIsCompact, useMedia } from '../controls/use-media.ts';
import { useSize } from '../controls/use-size.ts';
import { useNavigation } from '../services/hooks.ts';
import { useGroundStyle } from '../skin/ground-style.ts';
import { Layers } from './board/Layers.tsx';
import type { BoardActions } from './board/PlayBoard.tsx';
import { Announcer } from './effects/Announcer.tsx';
import { isSideDocked } from './stage/arrangement.ts';
import { Stage } from './stage/Stage.tsx';
import { useBoardActions } from './stage/use-board-actions.ts';
import { useLayerView, useTable, useTableFact } from './state/use-table.ts';
import type { Aids, TableView } from './view/use-table-view.ts';
import { useTableView } from './view/use-table-view.ts';
import './play-area.css';

const ExplanationCard = onDemand(async () => (await import('./explain/ExplanationCard.tsx')).ExplanationCard);

interface PlayAreaProps {
  readonly aids: Aids;
  /** The side panel has been opened, and must not give way to the boards. */
  readonly isSideWanted: boolean;
  /** With `isFlat` the panel lies under the boards, and has room only for its cards. */
  readonly renderSide: (side: { view: TableView; actions: BoardActions; isFlat: boolean }) => ReactNode;
}

/** A table as a screen shows it: the small layers, the large boards, and the screen's own side panel. */
export function PlayArea({ aids, isSideWanted, renderSide }: PlayAreaProps): ReactNode {
  const table = useTable();
  const layerView = useLayerView();
  const { actions, armed } = useBoardActions(layerView === 'three');
  const view = useTableView(
    armed === null ? aids : { ...aids, highlights: [{ cell: armed, kind: 'pointer advice-ring' }] },
  );
  const { scene, layers, overlays, layer, axis, names, theme } = view;
  // At launch the large board comes first, and the aids and the small layers' ground a moment later.
  const isBoardDrawn = useNavigation(({ isDrawn }) => isDrawn);
  const isExplaining = useTableFact(({ explainer }) => explainer.state !== null);
  const element = useRef<HTMLDivElement>(null);
  const isUpright = useMedia('(orientation: portrait)');
  const isCompact = useIsCompact();
  const size = useSize(element, layerView !== 'one' && !isUpright && !isCompact);
  const isDocked = size !== null && !isSideWanted && isSideDocked(layerView, table.view.size, size);

  return (
    <div
      ref={element}
      className={classNames(
        'table',
        scene.lastMove && `after-${scene.lastMove.player}`,
        view.hasOdds && 'with-odds',
      )}
      style={useGroundStyle(theme.paint)}
    >
      <div
        className={classNames(
          'table-grid',
          `view-${layerView}`,
          isDocked && 'docked',
          isSideWanted && 'side-wanted',
          isExplaining && 'explaining',
        )}
      >
        {layerView !== 'all' && (
          <Layers
            layers={layers}
            current={layer}
            overlays={overlays}
            isStrip={isUpright || layerView === 'three'}
            theme={theme}
            hasGround={isBoardDrawn}
            onSelect={table.view.viewLayer}
            onPoint={table.view.pointAt}
          />
        )}
        <Stage view={view} actions={actions} isArmed={armed !== null} />
        <div className="side-slot">
          {isExplaining && <ExplanationCard view={view} actions={actions} />}
          {isBoardDrawn && renderSide({ view, actions, isFlat: isDocked || isUpright })}
        </div>
      </div>
      {!scene.isSolo && (
        <Announcer
          scene={scene}
          axis={axis}
          names={names}
          steps={table.steps}
          ply={table.ply}
          seats={table.match.state.match.seats}
        />
      )}
    </div>
  );
}
