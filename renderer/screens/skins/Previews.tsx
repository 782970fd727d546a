import { type ReactNode, useMemo } from 'react';
import type { Piece } from '#shared/blocks/pieces.ts';
import { bookkeepingOf } from '#shared/minroob/clues/bookkeeping.ts';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import { MINE, STANDARD_RULES } from '#shared/minroob/position/types.ts';
import { sceneAt } from '#shared/minroob/rules/line.ts';
import { useT } from '../../services/hooks.ts';
import { pieceSprites } from '../../skin/drawing/sprites.ts';
import { useGroundStyle } from '../../skin/ground-style.ts';
import { useAtlasCanvas } from '../../skin/use-atlas-canvas.ts';
import { usePaint } from '../../skin/use-paint.ts';
import { Board } from '../../table/board/Board.tsx';
import { looksOf } from '../../table/board/looks.ts';
import { useLayers } from '../../table/board/use-layers.ts';

const N = 5;
const OPENED: Readonly<Record<number, number>> = {
  3: 1,
  4: 1,
  6: 2,
  8: 3,
  9: MINE,
  13: 2,
  17: MINE,
  18: 4,
  22: 2,
};
const cells = Array.from({ length: N ** 3 }, (_, cell) => OPENED[cell] ?? null);
const SCENE = sceneAt(
  {
    start: { shape: cubeShape(N), mines: 15, cells, turn: 1, rules: STANDARD_RULES, found: [[9], [17]] },
    steps: [],
  },
  0,
);
const LOOKS = looksOf(SCENE, bookkeepingOf(SCENE, { mine: [11], safe: [] }, true));

const WELL = { columns: 10, rows: 7 };
const PIECES: readonly Piece[] = [
  { kind: 'I', facing: 0, x: 0, y: 5 },
  { kind: 'O', facing: 0, x: 0, y: 4 },
  { kind: 'T', facing: 0, x: 4, y: 5 },
  { kind: 'Z', facing: 0, x: 5, y: 4 },
  { kind: 'L', facing: 0, x: 7, y: 5 },
  { kind: 'J', facing: 2, x: 1, y: 2 },
  { kind: 'S', facing: 0, x: 5, y: 0 },
];

/** Both games as the chosen skin dresses them. */
export function Previews(): ReactNode {
  const [t, paint] = [useT(), usePaint()];
  const theme = useMemo(() => ({ t, paint }), [t, paint]);
  const [layer] = useLayers(SCENE, LOOKS, 'layer');
  const well = useAtlasCanvas(paint, WELL.columns, (canvas, atlas) => {
    [canvas.width, canvas.height] = [WELL.columns * atlas.size, WELL.rows * atlas.size];
    for (const { image, x, y } of PIECES.flatMap((piece) => pieceSprites(atlas, piece)))
      canvas.getContext('2d')?.drawImage(image, x * atlas.size, y * atlas.size);
  });
  return (
    <div className="previews" style={useGroundStyle(paint)}>
      <div className="board-preview" role="img" aria-label={t('skins.boardPreview')}>
        <Board type="lesson" layer={layer} theme={theme} />
      </div>
      <canvas ref={well} className="well-preview" role="img" aria-label={t('skins.wellPreview')} />
    </div>
  );
}
