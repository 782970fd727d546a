import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { clamp } from '#shared/values.ts';
import { ARROWS, isActionKey } from '../../controls/keyboard.ts';
import { useWholeState } from '../../controls/use-observed.ts';
import { PressBlocker } from '../../frame/PressBlocker.tsx';
import { useT } from '../../services/hooks.ts';
import type { Skin } from '../../skin/drawing/skin.ts';
import { MapCanvas } from '../../skin/MapCanvas.tsx';
import { usePaint } from '../../skin/use-paint.ts';
import { cellsBetween } from './sketch.ts';
import { useSkinsParts } from './skins-context.ts';

interface SketchPadProps {
  readonly skin: Skin;
  readonly cell: number;
  readonly onPoint: (cell: number) => void;
}

/** A stroke that starts on an empty cell paints, and one that starts on a filled cell erases. */
export function SketchPad({ skin, cell, onPoint }: SketchPadProps): ReactNode {
  const t = useT();
  const { sketch } = useSkinsParts();
  const { map } = useWholeState(sketch);
  const { width, height, filled } = map;
  const stroke = useRef<{ last: number; isFilling: boolean }>(null);
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const cellAt = (column: number, row: number): number =>
    clamp(Math.floor(row), 0, height - 1) * width + clamp(Math.floor(column), 0, width - 1);

  function follow(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const box = event.currentTarget.getBoundingClientRect();
    const under = cellAt(
      ((event.clientX - box.x) / box.width) * width,
      ((event.clientY - box.y) / box.height) * height,
    );
    onPoint(under);
    if (event.type === 'pointerdown') {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { last: under, isFilling: event.button === 0 && !filled[under] };
    }
    if (!stroke.current) return;
    sketch.paint(cellsBetween(stroke.current.last, under, width), stroke.current.isFilling);
    stroke.current.last = under;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.code];
    if (arrow) {
      const next = cellAt(x + arrow[1], y + arrow[0]);
      if (event.shiftKey) sketch.paint([next], filled[cell]);
      onPoint(next);
    } else if (!isActionKey(event.nativeEvent)) return;
    else if (!event.repeat) sketch.paint([cell], !filled[cell]);
    sketch.commit();
    event.preventDefault();
  }

  return (
    <div
      className="sketch-room"
      style={{ '--columns': width, '--rows': height, '--x': x, '--y': y } as CSSProperties}
    >
      <div
        className="sketch"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        aria-label={t('skins.map')}
        aria-describedby="sketch-help"
        onPointerDown={follow}
        onPointerMove={follow}
        onLostPointerCapture={({ isPrimary }) => {
          if (!isPrimary) return;
          stroke.current = null;
          sketch.commit();
        }}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
      >
        <MapCanvas paint={usePaint(skin)} map={map} className="sketch-canvas" />
        <div className="sketch-cursor" />
      </div>
      <PressBlocker />
    </div>
  );
}
