import type { ReactNode } from 'react';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { clamp } from '#shared/values.ts';
import type { Size } from '../../controls/use-size.ts';
import { useAttention } from '../display/attention.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import { LensWords } from '../lens/LensWords.tsx';
import type { StagePlacement } from '../placement/layer-placement.ts';
import { pointOn } from '../placement/layer-placement.ts';
import { centreOf } from '../state/pins.ts';

const WIDTH_REM = 30;
export const SENTENCE_REM = 2.9;

/** The lens's words, under the number that they are about. */
export function Sentence({
  display,
  stage,
  room,
}: {
  display: TableDisplay;
  stage: StagePlacement;
  room: Size;
}): ReactNode {
  const { pointed, comparison } = useAttention();
  const cell = comparison ? centreOf(comparison) : pointed;
  const place = cell === null ? null : shownPlace(display.scene.shape, display.axis, cell);
  const placement = stage.placements.find(({ layer }) => layer === place?.layer);
  const middle =
    placement && place ? pointOn(placement, place.row + 0.5, place.column + 0.5).x : room.width / 2;
  const width = Math.min(WIDTH_REM * room.rem, room.width);
  const left = clamp(middle - width / 2, 0, room.width - width);
  const style = {
    width,
    height: SENTENCE_REM * room.rem,
    translate: `${Math.round(left)}px ${Math.round(stage.bottom)}px`,
  };
  return (
    <div className="sentence" style={style}>
      <LensWords display={display} />
    </div>
  );
}
