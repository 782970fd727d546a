import { ArrowLeftRight, CircleHelp, LayoutGrid, Rotate3d } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { IconButton } from '../../../controls/Button.tsx';
import { useMedia } from '../../../controls/use-media.ts';
import { useObserved } from '../../../controls/use-observed.ts';
import { useWindowEvent } from '../../../controls/use-window-event.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { Screen } from '../../../frame/Screen.tsx';
import { useNavigation, useServices, useT } from '../../../services/hooks.ts';
import type { Highlight } from '../../../table/board/overlays.ts';
import { CloseCubeButton, Dock } from '../../../table/dock/Dock.tsx';
import { LiveTable } from '../../../table/effects/LiveTable.tsx';
import { PlayArea } from '../../../table/PlayArea.tsx';
import { useTableFact } from '../../../table/state/use-table.ts';
import { usePuzzles } from '../game/context.ts';
import type { PuzzleSession } from '../game/puzzle-session.ts';
import { CallAnnouncer } from './CallAnnouncer.tsx';
import { Cover } from './Cover.tsx';
import { LiveSolid } from './LiveSolid.tsx';
import { PuzzleDock } from './PuzzleDock.tsx';
import { Solved } from './Solved.tsx';
import { Status } from './Status.tsx';
import './carving.css';
import './play.css';

/** Pauses when the player goes elsewhere, and runs the clock while the cube can be seen. */
function usePresence(session: PuzzleSession, isRunning: boolean): void {
  const { navigation } = useServices();
  const goAway = (): void => {
    session.setPaused(true);
    session.keep();
  };
  useWindowEvent('blur', goAway);
  useWindowEvent('pagehide', goAway);
  useWindowEvent('beforeunload', goAway);
  useEffect(() => {
    document.addEventListener('visibilitychange', goAway);
    return () => document.removeEventListener('visibilitychange', goAway);
  });
  useEffect(
    () => navigation.subscribe(({ screen }) => screen !== 'puzzles' && session.setPaused(true)),
    [session, navigation],
  );
  useEffect(() => {
    if (!isRunning) return undefined;
    session.stopwatch.setRunning(true);
    return () => {
      session.stopwatch.setRunning(false);
      session.keep();
    };
  }, [session, isRunning]);
}

function Play({ session }: { session: PuzzleSession }): ReactNode {
  const t = useT();
  const isSolved = useTableFact(() => session.isSolved);
  const isPaused = useObserved(session, ({ isPaused }) => isPaused);
  const isInMenus = useNavigation(({ dialog, isMenuOpen }) => dialog !== null || isMenuOpen);
  const puzzles = usePuzzles();
  const hasOtherAttempt = useObserved(puzzles.records, () =>
    Boolean(puzzles.records.otherAttemptAt(session.puzzle.id)),
  );
  const isMaking = useObserved(puzzles, ({ isMaking }) => isMaking);
  const isHidden = !isSolved && (isPaused || isInMenus);
  const ply = useTableFact(({ ply }) => ply);
  const highlights = session.table.steps
    .slice(0, ply)
    .flatMap(({ cell, isWrong }): Highlight[] =>
      isWrong ? [{ target: cell, kind: 'tag', variant: 'wrong', text: '×' }] : [],
    );
  const isCarving = session.colours !== undefined && !isSolved;
  const hasRoom = useMedia('(orientation: landscape) and (width >= 46.25em)');
  const [showsSolid, setShowsSolid] = useState(false);
  usePresence(session, !isSolved && !isHidden);

  return (
    <Screen
      title={t('command.show-puzzles')}
      headline={<Status session={session} isRunning={!isSolved && !isHidden} />}
      isInPlay
      actions={
        <>
          {hasOtherAttempt && (
            <IconButton
              icon={ArrowLeftRight}
              label={t('puzzle.otherAttempt')}
              onClick={() => puzzles.playOtherAttempt()}
            >
              <span className="tab-name">{t('puzzle.otherAttempt')}</span>
            </IconButton>
          )}
          {isCarving && !hasRoom && (
            <IconButton
              icon={Rotate3d}
              label={t('cube.mines')}
              aria-pressed={showsSolid}
              onClick={() => setShowsSolid(!showsSolid)}
            />
          )}
          {hasRoom && <CommandButton id="how-to-play" icon={CircleHelp} className="optional" />}
          {/* A phone has room for one of the two. The screen's tab leads back as well. */}
          {(hasRoom || !isCarving) && <CommandButton id="all-puzzles" icon={LayoutGrid} isNamed />}
        </>
      }
    >
      {isHidden ? (
        <Cover session={session} isPaused={isPaused} />
      ) : (
        <PlayArea
          annotations={{
            highlights,
            mineColours: session.colours,
          }}
          solid={
            isCarving && (hasRoom || showsSolid) ? { node: <LiveSolid />, isBeside: hasRoom } : undefined
          }
          renderDock={(needs) =>
            isSolved ? (
              <Dock tools={<CloseCubeButton label={t('cube.mines')} />}>
                <Solved session={session} isMaking={isMaking} />
              </Dock>
            ) : (
              <PuzzleDock session={session} needs={needs} />
            )
          }
        />
      )}
      <CallAnnouncer session={session} />
    </Screen>
  );
}

export function PuzzlePlay({ session }: { session: PuzzleSession }): ReactNode {
  return (
    <div className={session.colours && 'carved'} style={{ display: 'contents' }}>
      <LiveTable table={session.table}>
        <Play session={session} />
      </LiveTable>
    </div>
  );
}
