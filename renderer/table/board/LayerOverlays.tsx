import type { ReactNode } from 'react';
import { createContext, memo, use } from 'react';
import { classOf, letterOf, type Overlay } from './overlays.ts';
import type { LayerDisplay } from './use-layers.ts';

const Overlays = memo(function Overlays({
  overlays,
  layer,
  isMini,
}: {
  overlays: readonly Overlay[];
  layer: LayerDisplay;
  isMini: boolean;
}): ReactNode {
  // On a large board the last move has an outline of its own.
  const isLastMove = (overlay: Overlay): boolean =>
    overlay.kind === 'pointer' &&
    overlay.variant === 'move-ring' &&
    overlay.top * layer.columns + overlay.left === layer.lastMoveSpot;
  const shown = overlays.filter((overlay) => (isMini ? overlay.kind !== 'glow' : !isLastMove(overlay)));
  return (
    <div className="board-overlay" aria-hidden>
      {shown.map((overlay, at) => {
        const { kind, top, left, bottom, right } = overlay;
        const hasSign = kind === 'note-badge' || (!isMini && (letterOf(overlay) || kind === 'unfound-mine'));
        return (
          // A ring keeps its element, and so does not pulse again, when something else comes or goes.
          <div
            key={kind === 'pointer' ? `${overlay.variant} ${top} ${left}` : at}
            className={classOf(overlay)}
            style={{ gridArea: `${top + 1} / ${left + 1} / ${bottom + 1} / ${right + 1}` }}
          >
            {hasSign && <b className="sign">{letterOf(overlay)}</b>}
          </div>
        );
      })}
    </div>
  );
});

/** For each layer, what lies over it. It changes at every move of the pointer, so only what draws it reads it. */
export const OverlaysContext = createContext<readonly (readonly Overlay[])[]>([]);

export function LayerOverlays({
  layer,
  isMini = false,
}: {
  layer: LayerDisplay;
  isMini?: boolean;
}): ReactNode {
  return <Overlays overlays={use(OverlaysContext)[layer.index]} layer={layer} isMini={isMini} />;
}
