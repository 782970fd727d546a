import { type CSSProperties, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { afterFrame } from '../../controls/after-frame.ts';
import { useT } from '../../services/hooks.ts';
import type { Overlay } from '../board/overlays.ts';
import type { LayerView } from '../board/use-layers.ts';
import { centreOf, Plate, tokenRadius } from './Plate.tsx';
import { type Angle, dragged, FIRST_ANGLE, patch, projectionOf, VIEW_BOX } from './projection.ts';
import './cube.css';

/** A press that moves less than this is a click. */
const CLICK_SLOP_PX = 5;

interface CubeViewProps {
  readonly layers: readonly LayerView[];
  readonly current: number;
  readonly overlays: readonly (readonly Overlay[])[];
  readonly onSelect: (layer: number) => void;
}

function Marks({
  layers,
  current,
  overlays,
  angle,
}: Omit<CubeViewProps, 'onSelect'> & { angle: Angle }): ReactNode {
  const n = layers.length;
  return layers.map(({ index, lastMoveSpot }) => {
    const halos = overlays[index].filter(({ kind }) => kind === 'halo' || kind === 'halo second');
    if (halos.length === 0 && index !== current && lastMoveSpot === null) return null;
    const project = projectionOf(n, index, angle);

    const last = lastMoveSpot !== null && centreOf(n, lastMoveSpot, project);
    return (
      <g key={index}>
        {index === current && <path className="cube-viewed" d={patch(project, 0, 0, n, n)} />}
        {halos.map(({ kind, left, top, right, bottom }) => (
          <path key={kind} className={`cube-${kind}`} d={patch(project, left, top, right, bottom)} />
        ))}
        {last && (
          <circle className="cube-last" cx={last.x} cy={last.y - tokenRadius(n) / 2} r={tokenRadius(n) + 3} />
        )}
      </g>
    );
  });
}

/** All the layers as a stack in perspective. Drag to turn it, and click a layer to view it. */
function Stack({ onSelect, ...shown }: CubeViewProps): ReactNode {
  const t = useT();
  const { layers, current } = shown;
  const n = layers.length;
  const [angle, setAngle] = useState(FIRST_ANGLE);
  const drag = useRef<{ x: number; y: number; angle: Angle; layer?: string }>(null);

  function onPointerDown({ currentTarget, target, pointerId, clientX, clientY }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    drag.current = { x: clientX, y: clientY, angle, layer: (target as SVGElement).dataset.layer };
  }

  function onPointerMove({ clientX, clientY }: PointerEvent): void {
    if (!drag.current) return;
    const [dx, dy] = [clientX - drag.current.x, clientY - drag.current.y];
    if (Math.hypot(dx, dy) > CLICK_SLOP_PX) drag.current.layer = undefined;
    if (drag.current.layer === undefined) setAngle(dragged(drag.current.angle, dx, dy));
  }

  return (
    <div
      className="cube"
      style={{ '--n': n } as CSSProperties}
      role="img"
      aria-label={t('cube.label', { number: current + 1, n })}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={() => drag.current?.layer && onSelect(Number(drag.current.layer))}
      onLostPointerCapture={() => {
        drag.current = null;
      }}
    >
      <svg className="cube-plates" viewBox={VIEW_BOX} aria-hidden="true">
        {layers.toReversed().map((layer) => (
          <Plate key={layer.index} n={n} layer={layer} angle={angle} isCurrent={layer.index === current} />
        ))}
      </svg>
      <svg className="cube-marks" viewBox={VIEW_BOX} aria-hidden="true">
        <Marks {...shown} angle={angle} />
      </svg>
    </div>
  );
}

export const CubeView = afterFrame(Stack);
