import { type ReactNode, type Ref, useEffect, useRef, useState } from 'react';
import type { LayerViewId } from '#shared/data/settings.ts';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { classNames } from '../controls/class-names.ts';
import { onDemand } from '../controls/on-demand.ts';
import { useIsCompact, useMedia } from '../controls/use-media.ts';
import { useSetting } from '../services/hooks.ts';
import { useGroundStyle } from '../skin/ground-style.ts';
import { AttentionProvider } from './display/attention.tsx';
import { rings } from './display/highlights.ts';
import type { Annotations, TableDisplay } from './display/use-table-display.ts';
import { useTableDisplay } from './display/use-table-display.ts';
import type { DockNeeds } from './dock/DockLine.tsx';
import { mostImportant } from './dock/ranks.ts';
import { Announcer } from './effects/Announcer.tsx';
import { Stage } from './stage/Stage.tsx';
import { useBoardActions } from './stage/use-board-actions.ts';
import type { Table } from './state/table.ts';
import { useLayerView, usePointerFact, useTableFact, useView } from './state/use-table.ts';
import './play-area.css';

const explaining = (): Promise<typeof import('./explain/ExplanationCard.tsx')> =>
  import('./explain/ExplanationCard.tsx');
const ExplanationCard = onDemand(async () => (await explaining()).ExplanationCard);
const ExplanationPicture = onDemand(async () => (await explaining()).ExplanationPicture);
const NoteCard = onDemand(async () => (await import('./notes/NoteCard.tsx')).NoteCard);
const Lens = onDemand(async () => (await import('./lens/Lens.tsx')).Lens);

interface PlayAreaProps {
  readonly annotations: Annotations;
  /** A friend waits for an answer, which the screen's dock asks for. */
  readonly hasRequest?: boolean;
  readonly renderDock: (needs: DockNeeds) => ReactNode;
  /** A panel that the player has opened beside the boards. */
  readonly renderPanel?: (display: TableDisplay) => ReactNode;
  /** A sculpture's solid. It stands beside the boards, or on a small screen over them. */
  readonly solid?: { readonly node: ReactNode; readonly isBeside: boolean };
  /** What takes the whole table while the cube is closed. The cube stands in the element that gets `solidFrame`. */
  readonly renderResult?: (display: TableDisplay, solidFrame: Ref<HTMLDivElement>) => ReactNode;
}

/** Whether some slide is about more layers than are open. */
function needsPicture({ explainer, scene, view }: Table): boolean {
  return (explainer.state?.slides ?? []).some(({ cells }) => {
    const layers = cells.map((cell) => shownPlace(scene.shape, view.state.axis, cell).layer);
    return Math.max(...layers) - Math.min(...layers) >= view.state.openCount;
  });
}

/** It takes room from the boards, so it comes only with a step that the player has asked for, and then stays. */
function usePicture(layerView: LayerViewId): boolean {
  const shownIn = useRef<LayerViewId | null>(null);
  const isShown = useTableFact((table) => {
    const { state } = table.explainer;
    return state !== null && (shownIn.current === layerView || (state.at > 0 && needsPicture(table)));
  });
  useEffect(() => {
    shownIn.current = isShown ? (shownIn.current ?? layerView) : null;
  });
  return isShown;
}

/** Says in which unusual ways the cube is being shown. */
function ViewCaption({ axis, theme: { t } }: TableDisplay): ReactNode {
  const captions = [
    axis !== 'layer' && t(`cube.by-${axis}`),
    useSetting('showsUnfound') && t('settings.showsUnfound'),
  ].filter(Boolean);
  return captions.length > 0 && <p className="view-caption caption">{captions.join(' · ')}</p>;
}

/** A table as a screen shows it: the boards, and the screen's own dock and panel. */
export function PlayArea({
  annotations,
  hasRequest,
  renderDock,
  renderPanel,
  solid,
  renderResult,
}: PlayAreaProps): ReactNode {
  const layerView = useLayerView();
  const actions = useBoardActions();
  const armed = usePointerFact(({ heldPress }) => (heldPress?.says ? heldPress.cell : null));
  const display = useTableDisplay(annotations.odds);
  const { scene } = display;
  const isExplaining = useTableFact(({ explainer }) => explainer.state !== null);
  const isNoting = useView('editedNote') !== null;
  const hasPicture = usePicture(layerView);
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

  const dock = renderDock({ display, holdsSentence });

  function side(): ReactNode {
    if (hasPicture && !renderPanel && !(hasSlices && isPinned))
      return <ExplanationPicture display={display} />;
    return (
      <>
        {hasSlices ? <Lens display={display} actions={actions} /> : renderPanel?.(display)}
        {solid?.isBeside && solid.node}
      </>
    );
  }

  return (
    <AttentionProvider
      display={display}
      annotations={armed === null ? annotations : { highlights: rings('advice', [armed]) }}
    >
      <div
        className={classNames(
          'table',
          scene.lastMove && `after-${scene.lastMove.player}`,
          display.hasOdds && 'with-odds',
          annotations.odds && 'over-odds',
        )}
        style={useGroundStyle(display.theme.paint)}
      >
        <div
          className={classNames(
            'table-grid',
            `view-${layerView}`,
            showsResult && 'under-result',
            (hasPicture || hasSlices || renderPanel || solid?.isBeside) && 'with-side',
            renderPanel && 'with-panel',
          )}
        >
          <ViewCaption {...display} />
          <Stage
            display={display}
            actions={actions}
            hasSentence={hasSentence}
            hidesHandles={isUpright && isCompact && renderPanel !== undefined}
            mineColours={annotations.mineColours}
            unfound={annotations.unfound}
            solidFrame={solidFrame}
          />
          {solid && !solid.isBeside && solid.node}
          <div className="side">{side()}</div>
          {mostImportant({
            request: hasRequest && dock,
            explanation: isExplaining && <ExplanationCard display={display} />,
            note: isNoting && <NoteCard />,
            news: dock,
          })}
        </div>
        {showsResult && renderResult(display, setSolidFrame)}
        {!scene.isSolo && <Announcer display={display} />}
      </div>
    </AttentionProvider>
  );
}
