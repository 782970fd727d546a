import type { ReactNode } from 'react';
import { useState } from 'react';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import { useSetting } from '../../services/hooks.ts';
import { useAttention } from '../display/attention.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import { LensWords } from '../lens/LensWords.tsx';
import { useView } from '../state/use-table.ts';
import { EarlierMove } from './EarlierMove.tsx';

/** What the play area has to say in the dock, before the screen's own message. */
export interface DockNeeds {
  readonly display: TableDisplay;
  /** One more tap opens a cell. */
  readonly isArmed: boolean;
  /** The lens's words have no other place. */
  readonly holdsSentence: boolean;
}

/** The words about the pointed cell, for as long as no move has come since it was pointed at. */
function SentenceOr({ display, children }: { display: TableDisplay; children: ReactNode }): ReactNode {
  const { pointed, comparison } = useAttention();
  const [seen, setSeen] = useState({ pointed, scene: display.scene, isLatest: false });
  if (seen.pointed !== pointed || seen.scene !== display.scene)
    setSeen({ pointed, scene: display.scene, isLatest: seen.scene === display.scene });
  const face = pointed === null ? MINE : display.scene.cells[pointed];
  return comparison || (seen.isLatest && face !== MINE && face !== HOLE) ? (
    <LensWords display={display} />
  ) : (
    children
  );
}

interface DockLineProps extends DockNeeds {
  /** The one thing that can be done about the message. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** One message at a time, in a place of one height, so that the boards never move under a finger. */
export function DockLine({ display, isArmed, holdsSentence, action, children }: DockLineProps): ReactNode {
  const {
    scene,
    theme: { t },
  } = display;
  const swapsCalls = useSetting('swapsCalls');
  const isPast = useView('past') !== null;
  if (isPast) return <EarlierMove />;
  const tapAgain = !scene.isSolo ? 'game.tapAgain' : swapsCalls ? 'puzzle.tapForSafe' : 'puzzle.tapForMine';
  return (
    <div className="coach-line">
      {isArmed ? (
        <p className="tap-again" role="status">
          {t(tapAgain)}
        </p>
      ) : holdsSentence ? (
        <SentenceOr display={display}>{children}</SentenceOr>
      ) : (
        children
      )}
      {action}
    </div>
  );
}
