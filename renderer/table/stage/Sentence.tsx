import type { ReactNode } from 'react';
import { shownPlace } from '#shared/minroob/geometry/slice.ts';
import { clamp } from '#shared/values.ts';
import type { Size } from '../../controls/use-size.ts';
import type { StageLayout } from '../layout/plates.ts';
import { pointOn } from '../layout/plates.ts';
import { LensWords } from '../lens/LensWords.tsx';
import { centreOf } from '../state/pins.ts';
import { useAttention } from '../view/attention.tsx';
import type { TableView } from '../view/use-table-view.ts';

const WIDTH_REM = 30;
export const SENTENCE_REM = 2.9;

/** The lens's words, under the number that they are about. */
export function Sentence({
  view,
  layout,
  room,
}: {
  view: TableView;
  layout: StageLayout;
  room: Size;
}): ReactNode {
  const { pointed, comparison } = useAttention();
  const cell = comparison ? centreOf(comparison) : pointed;
  const place = cell === null ? null : shownPlace(view.scene.shape, view.axis, cell);
  const plate = layout.plates.find(({ layer }) => layer === place?.layer);
  const middle = plate && place ? pointOn(plate, place.row + 0.5, place.column + 0.5).x : room.width / 2;
  const width = Math.min(WIDTH_REM * room.rem, room.width);
  const left = clamp(middle - width / 2, 0, room.width - width);
  const style = {
    width,
    height: SENTENCE_REM * room.rem,
    translate: `${Math.round(left)}px ${Math.round(layout.bottom)}px`,
  };
  return (
    <div className="sentence" style={style}>
      <LensWords view={view} />
    </div>
  );
}
