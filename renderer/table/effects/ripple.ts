import { useEffect, useMemo, useState } from 'react';
import { placeOf, type Shape } from '#shared/minroob/geometry/shape.ts';
import type { Scene, Step } from '#shared/minroob/rules/line.ts';

const WAVE_MS = 55;
const MOST_WAVES = 8;
const NOTHING: ReadonlySet<number> = new Set();

function wavesOf(shape: Shape, { cell, opened }: Step): number[] {
  const origin = placeOf(shape, cell);
  const distances = opened.map((other) => {
    const { layer, row, column } = placeOf(shape, other);
    return Math.sqrt((layer - origin.layer) ** 2 + (row - origin.row) ** 2 + (column - origin.column) ** 2);
  });
  const pace = Math.min(1.4, MOST_WAVES / distances.reduce((a, b) => Math.max(a, b), 1));
  return distances.map((distance) => Math.round(distance * pace));
}

/** What is still covered as the flood of the scene's last move spreads outward. */
export function useRipple(scene: Scene | null): ReadonlySet<number> {
  const move = scene?.lastMove ?? null;
  const [progress, setProgress] = useState({ move, wave: 0 });
  const wave = progress.move === move ? progress.wave : 0;
  const waves = useMemo(() => (scene?.lastMove ? wavesOf(scene.shape, scene.lastMove) : []), [scene]);
  const covered = useMemo(() => {
    const cells = move?.opened.filter((_, at) => waves[at] > wave) ?? [];
    return cells.length > 0 ? new Set(cells) : NOTHING;
  }, [move, waves, wave]);
  useEffect(() => {
    if (covered === NOTHING) return undefined;
    const timer = setTimeout(() => setProgress({ move, wave: wave + 1 }), WAVE_MS);
    return () => clearTimeout(timer);
  }, [covered, move, wave]);
  return covered;
}
