import { type ReactNode, type Ref, useState } from 'react';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { classNames } from '../controls/class-names.ts';
import { onDemand } from '../controls/on-demand.ts';
import { useIsCompact, useMedia } from '../controls/use-media.ts';
import { useSetting } from '../services/hooks.ts';
import { useGroundStyle } from '../skin/ground-style.ts';
import type { DockNeeds } from './dock/DockLine.tsx';
import { Announcer } from './effects/Announcer.tsx';
import { Stage } from './stage/Stage.tsx';
import { useBoardActions } from './stage/use-board-actions.ts';
import type { Table } from './state/table.ts';
import { useLayerView, useTableFact, useView } from './state/use-table.ts';
import { AttentionProvider } from './view/attention.tsx';
import { rings } from './view/highlights.ts';
import type { Aids, TableView } from './view/use-table-view.ts';
import { useTableView } from './view/use-table-view.ts';
import './play-area.css';

const explaining = (): Promise<typeof import('./explain/ExplanationCard.tsx')> =>
  import('./explain/ExplanationCard.tsx');
const ExplanationCard = onDemand(async () => (await explaining()).ExplanationCard);
const ExplanationPicture = onDemand(async () => (await explaining()).ExplanationPicture);
const NoteCard = onDemand(async () => (await import('./notes/NoteCard.tsx')).NoteCard);
const NoteChips = onDemand(async () => (await import('./notes/NoteChips.tsx')).NoteChips);
const Lens = onDemand(async () => (await import('./lens/Lens.tsx')).Lens);

interface PlayAreaProps {
  readonly aids: Aids;
  readonly renderDock: (needs: DockNeeds) => ReactNode;
  /** A panel that the player has opened beside the boards. */
  readonly renderPanel?: (view: TableView) => ReactNode;
  /** What takes the whole table while the cube is closed. The cube stands in the element that gets `solidFrame`. */
  readonly renderResult?: (view: TableView, solidFrame: Ref<HTMLDivElement>) => ReactNode;
}

/** Whether some slide is about more layers than are open. */
function needsPicture({ explainer, scene, view }: Table): boolean {
  return (explainer.state?.slides ?? []).some(({ cells }) => {
    const layers = cells.map((cell) => shownPlace(scene.shape, view.state.axis, cell).layer);
    return Math.max(...layers) - Math.min(...layers) >= view.state.openCount;
  });
}

/** Says in which unusual ways the cube is being shown. */
function ViewNotes({ axis, theme: { t } }: TableView): ReactNode {
  const notes = [
    axis !== 'layer' && t(`cube.by-${axis}`),
    useSetting('showsUnfound') && t('settings.showsUnfound'),
  ].filter(Boolean);
  return notes.length > 0 && <p className="view-notes caption">{notes.join(' · ')}</p>;
}

/** A table as a screen shows it: the boards, and the screen's own dock and panel. */
export function PlayArea({ aids, renderDock, renderPanel, renderResult }: PlayAreaProps): ReactNode {
  const layerView = useLayerView();
  const { actions, armed } = useBoardActions();
  const view = useTableView(aids.odds);
  const { scene } = view;
  const isExplaining = useTableFact(({ explainer }) => explainer.state !== null);
  const isNoting = useView('editedNote') !== null;
  const hasPicture = useTableFact(needsPicture);
  const [isUpright, isCompact, showsLens] = [
    useMedia('(orientation: portrait)'),
    useIsCompact(),
    useSetting('showsLens'),
  ];
  const isPinned = useTableFact(({ view }) => view.state.pins.length > 0);
  const showsResult = useTableFact(({ isClosed }) => isClosed) && renderResult !== undefined;
  const [solidFrame, setSolidFrame] = useState<HTMLDivElement | null>(null);
  const hasSlices = layerView === 'one' && showsLens && !renderPanel && !showsResult;
  const hasSentence = showsLens && !hasSlices && !isUpright && !isCompact;
  const holdsSentence = !hasSlices && !hasSentence && (showsLens || isPinned);

  function side(): ReactNode {
    if (hasPicture && !(hasSlices && isPinned)) return <ExplanationPicture view={view} />;
    return hasSlices ? <Lens view={view} actions={actions} /> : renderPanel?.(view);
  }

  return (
    <AttentionProvider view={view} aids={armed === null ? aids : { highlights: rings('advice', [armed]) }}>
      <div
        className={classNames(
          'table',
          scene.lastMove && `after-${scene.lastMove.player}`,
          view.hasOdds && 'with-odds',
        )}
        style={useGroundStyle(view.theme.paint)}
      >
        <div
          className={classNames(
            'table-grid',
            `view-${layerView}`,
            showsResult && 'under-result',
            (hasPicture || hasSlices || renderPanel) && 'with-side',
            renderPanel && !hasPicture && 'with-panel',
          )}
        >
          <ViewNotes {...view} />
          {view.bookkeeping.notes.length > 0 && <NoteChips view={view} />}
          <Stage
            view={view}
            actions={actions}
            hasSentence={hasSentence}
            figure={aids.figure}
            unfound={aids.unfound}
            solidFrame={solidFrame}
          />
          <div className="side">{side()}</div>
          {isExplaining ? (
            <ExplanationCard view={view} />
          ) : isNoting ? (
            <NoteCard />
          ) : (
            renderDock({ view, isArmed: armed !== null, holdsSentence })
          )}
        </div>
        {showsResult && renderResult(view, setSolidFrame)}
        {!scene.isSolo && <Announcer view={view} />}
      </div>
    </AttentionProvider>
  );
}
