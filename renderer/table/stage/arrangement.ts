// Chooses how several boards share the room. The style sheets then size them exactly, so these lengths, in rem, need
// only be near theirs.

import type { LayerViewId } from '#shared/data/settings.ts';
import type { BoxSize } from '#shared/minroob/geometry/shape.ts';
import { clamp, range } from '#shared/values.ts';
import type { Size } from '../../controls/use-size.ts';

const SIDE_WIDTH = 16.6;
const DOCK_HEIGHT = 9;
const STRIP_HEIGHT = 6;
const BAR_HEIGHT = 2.6;
/** A board's rim and the gap beside it. */
const TRAY_EXTRA = 2.1;
const COMPACT_TRAY_EXTRA = 0.9;
/** A compact stage's bar is a finger thick, and stands beside the boards once the stage is this wide for its height. */
const COMPACT_BAR = 3.6;
const BAR_BESIDE_RATIO = 1.06;
/** Cells this large gain nothing from more room. */
const AMPLE_CELL = 5;
/** The side panel stays beside the boards while that costs them no more than this. */
const BEARABLE_SHARE = 0.95;
/** Below this, three equal boards are too small to play on, and the viewed one is drawn larger. */
const SMALLEST_EQUAL_CELL_PX = 24;
const SMALLEST_SUGGESTED_CELL_PX = 32;

/** The layers that are shown large. Three stay three at the ends of the cube. */
export function shownLayers(view: LayerViewId, n: number, viewed: number): number[] {
  const count = { one: 1, three: Math.min(3, n), all: n }[view];
  const first = clamp(viewed - Math.floor(count / 2), 0, n - count);
  return range(count).map((at) => first + at);
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cellPx: number;
}

export interface StageSize extends Size {
  readonly isCompact?: boolean;
}

/** What the bar leaves for the boards. */
function roomOn({ width, height, rem, isCompact }: StageSize): { width: number; height: number } {
  if (!isCompact) return { width, height: height - BAR_HEIGHT * rem };
  return width > BAR_BESIDE_RATIO * height
    ? { width: width - (COMPACT_BAR + 1) * rem, height }
    : { width, height: height - COMPACT_BAR * rem };
}

/** The grid that gives the largest cells. Three layers stay in line. */
export function gridOf(view: LayerViewId, box: BoxSize, stage: StageSize): Grid {
  const { width, height } = roomOn(stage);
  const extra = (stage.isCompact ? COMPACT_TRAY_EXTRA : TRAY_EXTRA) * stage.rem;
  const count = shownLayers(view, box.layers, 0).length;
  const choices = view === 'all' ? range(count).map((fewer) => count - fewer) : [count, 1];
  return choices
    .map((columns) => {
      const rows = Math.ceil(count / columns);
      const tray = Math.min(width / columns, height / rows);
      return { columns, rows, cellPx: (tray - extra) / Math.max(box.rows, box.columns) };
    })
    .reduce((best, grid) => (grid.cellPx > best.cellPx ? grid : best));
}

/** On a narrow screen the viewed layer leads, with its neighbours half as large beside it. */
export function isLed(view: LayerViewId, box: BoxSize, stage: StageSize): boolean {
  return (
    view === 'three' &&
    box.layers > 2 &&
    stage.width < 2 * stage.height &&
    gridOf(view, box, stage).cellPx < SMALLEST_EQUAL_CELL_PX
  );
}

function cellsOf(view: LayerViewId, box: BoxSize, table: Size): { beside: number; below: number } {
  const { width, rem } = table;
  const height = table.height - (view === 'three' ? STRIP_HEIGHT * rem : 0);
  return {
    beside: gridOf(view, box, { width: width - SIDE_WIDTH * rem, height, rem }).cellPx,
    below: gridOf(view, box, { width, height: height - DOCK_HEIGHT * rem, rem }).cellPx,
  };
}

/** Whether the side panel gives way, and lies flat under the boards. */
export function isSideDocked(view: LayerViewId, box: BoxSize, table: Size): boolean {
  const { beside, below } = cellsOf(view, box, table);
  return view !== 'one' && beside < AMPLE_CELL * table.rem && beside < BEARABLE_SHARE * below;
}

/** Three layers where they are comfortable, else one. */
export function suitedView(box: BoxSize, table: Size): LayerViewId {
  const { beside, below } = cellsOf('three', box, table);
  return table.width > table.height && Math.max(beside, below) >= SMALLEST_SUGGESTED_CELL_PX
    ? 'three'
    : 'one';
}
