import type { ReactNode } from 'react';
import { createContext, memo, use } from 'react';
import type { Overlay } from './overlays.ts';
import type { LayerView } from './use-layers.ts';

const Overlays = memo(function Overlays({
  overlays,
  layer,
  isMini,
}: {
  overlays: readonly Overlay[];
  layer: LayerView;
  isMini: boolean;
}): ReactNode {
  // On a large board the last move has an outline of its own.
  const shown = overlays.filter(({ kind, top, left }) =>
    isMini
      ? kind !== 'glow'
      : kind !== 'pointer move-ring' || top * layer.columns + left !== layer.lastMoveSpot,
  );
  return (
    <div className="board-overlay" aria-hidden>
      {shown.map(({ kind, text, top, left, bottom, right }, at) => (
        // A ring keeps its element, and so does not pulse again, when something else comes or goes.
        <div
          key={kind.startsWith('pointer') ? `${kind} ${top} ${left}` : at}
          className={kind}
          style={{ gridArea: `${top + 1} / ${left + 1} / ${bottom + 1} / ${right + 1}` }}
        >
          {(kind.startsWith('note-badge') || (!isMini && (text || kind === 'unfound-mine'))) && (
            <b className="sign">{text}</b>
          )}
        </div>
      ))}
    </div>
  );
});

/** For each layer, what lies over it. It changes at every move of the pointer, so only what draws it reads it. */
export const OverlaysContext = createContext<readonly (readonly Overlay[])[]>([]);

export function LayerOverlays({ layer, isMini = false }: { layer: LayerView; isMini?: boolean }): ReactNode {
  return <Overlays overlays={use(OverlaysContext)[layer.index]} layer={layer} isMini={isMini} />;
}
