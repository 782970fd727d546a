import type { ReactNode } from 'react';
import { useState } from 'react';
import { HOLE, MINE } from '#shared/minroob/position/types.ts';
import { useT } from '../../services/hooks.ts';
import { useAttention } from '../display/attention.tsx';
import type { TableDisplay } from '../display/use-table-display.ts';
import { LensWords } from '../lens/LensWords.tsx';
import { usePointerFact, useView } from '../state/use-table.ts';
import { EarlierMove } from './EarlierMove.tsx';
import { type DockMessages, mostImportant } from './ranks.ts';

/** What the play area has to say in the dock, before the screen's own message. */
export interface DockNeeds {
  readonly display: TableDisplay;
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

/** Why the last press made no move. */
export function HeldPressText(): ReactNode {
  const [t, held] = [useT(), usePointerFact(({ heldPress }) => heldPress)];
  if (!held) return null;
  const { why, says = 'mine', scene } = held;
  const key = {
    'small-cell': !scene.isSolo
      ? 'game.tapAgain'
      : says === 'safe'
        ? 'puzzle.tapForSafe'
        : 'puzzle.tapForMine',
    'against-mark': says === 'safe' ? 'game.markedMine' : 'game.markedSafe',
    explaining: 'game.closeToPin',
    'not-now': scene.outcome === null ? 'game.notYourTurn' : 'game.isOver',
  } as const;
  return (
    <span className="tap-again" role="status">
      {t(key[why])}
    </span>
  );
}

interface DockLineProps extends DockNeeds, Pick<DockMessages, 'request' | 'ownRequest' | 'connection'> {
  /** The one thing that can be done about the news. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** One message at a time. */
export function DockLine({ display, holdsSentence, action, children, ...friend }: DockLineProps): ReactNode {
  const [isPast, isHeld] = [useView('past') !== null, usePointerFact(({ heldPress }) => heldPress !== null)];
  const line = (words: ReactNode): ReactNode =>
    words && (
      <div className="coach-line">
        {words}
        {action}
      </div>
    );
  return mostImportant({
    ...friend,
    earlierMove: isPast && <EarlierMove />,
    connection: line(friend.connection),
    heldPress: line(isHeld && <HeldPressText />),
    lens: line(holdsSentence && <SentenceOr display={display}>{children}</SentenceOr>),
    news: line(children),
  });
}
