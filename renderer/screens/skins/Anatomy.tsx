import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { maskOf, OUTLINES, TILES, type Turns } from '#shared/autotile/masks.ts';
import { ATLAS_COLUMNS, CORNERS, SHAPES } from '#shared/autotile/shapes.ts';
import { isUnturned } from '#shared/autotile/strip-formats.ts';
import { EMPTY, TileMap } from '#shared/autotile/tile-map.ts';
import { useWholeState } from '../../controls/use-observed.ts';
import { useT } from '../../services/hooks.ts';
import type { Atlas } from '../../skin/drawing/atlas.ts';
import type { Skin } from '../../skin/drawing/skin.ts';
import { useAtlasCanvas } from '../../skin/use-atlas-canvas.ts';
import { usePaint } from '../../skin/use-paint.ts';
import { useSkinsParts } from './skins-context.ts';

const READING_ORDER = [3, 0, 2, 1];

function Picture({ skin, of }: { skin: Skin; of: (atlas: Atlas) => OffscreenCanvas }): ReactNode {
  const canvas = useAtlasCanvas(usePaint(skin), 1, (element, atlas) => {
    element.width = element.height = atlas.size;
    element.getContext('2d')?.drawImage(of(atlas), 0, 0);
  });
  return <canvas ref={canvas} className="tile-picture" />;
}

function CellFacts({ shape, isTurned }: { shape: number; isTurned: boolean }): ReactNode {
  const t = useT();
  if (shape === EMPTY) return <p className="muted">{t('skins.emptyCell')}</p>;
  const { neighbourhood, quarters } = SHAPES[shape];
  const mask = maskOf(neighbourhood);
  const turned = (name: string, turns: Turns): string =>
    turns && isTurned ? t('skins.turned', { name, degrees: 90 * turns }) : name;
  return (
    <>
      <p>
        <b>
          {t('skins.mask', { mask, outline: turned(t(`tile.${OUTLINES[mask].kind}`), OUTLINES[mask].turns) })}
        </b>
      </p>
      <ul className="quarters">
        {READING_ORDER.map((corner) => (
          <li key={corner}>
            <span className="unseen">{t(`tile.${CORNERS[corner].name}`)}: </span>
            <bdi>{turned(t(`tile.${quarters[corner].tile}`), quarters[corner].turns)}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The five tiles, the 47 shapes cut from them, and how one cell of the map is made. */
export function Anatomy({ skin, cell }: { skin: Skin; cell: number }): ReactNode {
  const t = useT();
  const { map } = useWholeState(useSkinsParts().sketch);
  const shape = useMemo(() => new TileMap(map).shapes, [map])[cell];
  const place = { row: Math.floor(cell / map.width) + 1, column: (cell % map.width) + 1 };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls in a small window
    <section className="anatomy" tabIndex={0} aria-label={t('skins.anatomy')}>
      <p className="muted anatomy-lead">{t('skins.anatomyAbout')}</p>
      <h2 className="caption">{t('skins.fiveTiles')}</h2>
      <ul className="five-tiles">
        {TILES.map((tile) => (
          <li key={tile}>
            <Picture skin={skin} of={(atlas) => atlas.tile(tile)} />
            <bdi>{t(`tile.${tile}`)}</bdi>
          </li>
        ))}
      </ul>
      <h2 className="caption">{t('skins.shapes', { count: SHAPES.length })}</h2>
      <div className="shapes" style={{ '--columns': ATLAS_COLUMNS } as CSSProperties}>
        {SHAPES.map(({ neighbourhood }, index) => (
          <span key={neighbourhood} className={index === shape ? 'chosen' : undefined}>
            <Picture skin={skin} of={(atlas) => atlas.shape(index)} />
          </span>
        ))}
      </div>
      <div className="cell-facts stack" aria-live="polite" aria-atomic>
        <h2 className="caption">{t('skins.cellAt', place)}</h2>
        <CellFacts shape={shape} isTurned={!skin.foreign || !isUnturned(skin.foreign.layout)} />
      </div>
    </section>
  );
}
