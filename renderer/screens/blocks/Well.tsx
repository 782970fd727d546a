import { memo, type ReactNode, useEffect, useRef } from 'react';
import { WIDTH } from '#shared/blocks/well.ts';
import { prefersStillness } from '../../services/appearance.ts';
import { useT } from '../../services/hooks.ts';
import { useAtlasCanvas } from '../../skin/use-atlas-canvas.ts';
import { usePaint } from '../../skin/use-paint.ts';
import { useBlocksSession } from './blocks-context.ts';
import { WellPainter } from './well-painter.ts';

/** Draws each step of the game as it happens, with no help from React. */
export const Well = memo(function Well(): ReactNode {
  const session = useBlocksSession();
  const t = useT();
  const painter = useRef<WellPainter>(null);
  const canvas = useAtlasCanvas(usePaint(), WIDTH, (element, atlas) => {
    painter.current = new WellPainter(element, atlas);
    painter.current.draw(session.visibleGame());
  });
  useEffect(
    () =>
      session.steps.on(({ game, events }) => {
        for (const event of events)
          if (game && !prefersStillness()) painter.current?.animate(event, game.time);
        painter.current?.draw(game);
      }),
    [session],
  );
  return <canvas ref={canvas} className="well" role="img" aria-label={t('blocks.well')} />;
});
