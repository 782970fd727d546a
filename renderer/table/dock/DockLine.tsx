import type { ReactNode } from 'react';
import { useState } from 'react';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import { useSetting } from '../../services/hooks.ts';
import { LensWords } from '../lens/LensWords.tsx';
import { useView } from '../state/use-table.ts';
import { useAttention } from '../view/attention.tsx';
import type { TableView } from '../view/use-table-view.ts';
import { EarlierMove } from './EarlierMove.tsx';

/** What the play area has to say in the dock, before the screen's own message. */
export interface DockNeeds {
  readonly view: TableView;
  /** One more tap opens a cell. */
  readonly isArmed: boolean;
  /** The lens's words have no other place. */
  readonly holdsSentence: boolean;
}

/** The words about the pointed cell, for as long as no move has come since it was pointed at. */
function SentenceOr({ view, children }: { view: TableView; children: ReactNode }): ReactNode {
  const { pointed, comparison } = useAttention();
  const [seen, setSeen] = useState({ pointed, scene: view.scene, isLatest: false });
  if (seen.pointed !== pointed || seen.scene !== view.scene)
    setSeen({ pointed, scene: view.scene, isLatest: seen.scene === view.scene });
  const face = pointed === null ? MINE : view.scene.cells[pointed];
  return comparison || (seen.isLatest && face !== MINE && face !== HOLE) ? (
    <LensWords view={view} />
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
export function DockLine({ view, isArmed, holdsSentence, action, children }: DockLineProps): ReactNode {
  const {
    scene,
    theme: { t },
  } = view;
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
        <SentenceOr view={view}>{children}</SentenceOr>
      ) : (
        children
      )}
      {action}
    </div>
  );
}
