import { memo, type ReactNode, useEffect, useRef } from 'react';
import { WIDTH } from '#shared/blocks/well.ts';
import { prefersStillness } from '../shell/appearance.ts';
import { useT } from '../shell/shell-store.ts';
import { useSkin } from '../skins/skin-store.ts';
import { useAtlasCanvas } from '../skins/use-atlas-canvas.ts';
import { currentGame, onStep } from './session.ts';
import { WellPainter } from './well-painter.ts';

/** Draws each step of the game as it happens, with no help from React. */
export const Well = memo(function Well(): ReactNode {
  const t = useT();
  const painter = useRef<WellPainter>(null);
  const canvas = useAtlasCanvas(useSkin(), WIDTH, (element, atlas) => {
    painter.current = new WellPainter(element, atlas);
    painter.current.draw(currentGame());
  });
  useEffect(
    () =>
      onStep((game, events) => {
        for (const event of events)
          if (game && !prefersStillness()) painter.current?.animate(event, game.time);
        painter.current?.draw(game);
      }),
    [],
  );
  return <canvas ref={canvas} className="well" role="img" aria-label={t('blocks.well')} />;
});
