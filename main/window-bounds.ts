import { clamp } from '#shared/values.ts';

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const SMALLEST_WINDOW = { width: 800, height: 600 };
const FIRST_WINDOW = { width: 1240, height: 820 };

function overlap(a: Bounds, b: Bounds): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Where the window opens: wholly on the display that holds most of it, else centred on the first. */
export function placeWindow(saved: Bounds | null, workAreas: readonly Bounds[]): Bounds {
  const shared = workAreas.map((area) => (saved ? overlap(saved, area) : 0));
  const most = Math.max(...shared);
  const area = workAreas[shared.indexOf(most)];
  const wanted = saved ?? FIRST_WINDOW;
  const width = clamp(wanted.width, SMALLEST_WINDOW.width, area.width);
  const height = clamp(wanted.height, SMALLEST_WINDOW.height, area.height);
  if (!saved || most === 0) {
    const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
    return { x: Math.round(x), y: Math.round(y), width, height };
  }
  return {
    x: clamp(saved.x, area.x, area.x + area.width - width),
    y: clamp(saved.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
