import { LayoutGrid, Pause } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useWindowEvent } from '../../../controls/use-window-event.ts';
import { CommandButton } from '../../../frame/CommandButton.tsx';
import { Screen } from '../../../frame/Screen.tsx';
import { useT } from '../../../services/language.ts';
import { useNavigation } from '../../../services/navigation.ts';
import type { Highlight } from '../../../table/board/overlays.ts';
import { LiveTable } from '../../../table/effects/LiveTable.tsx';
import { PlayArea } from '../../../table/PlayArea.tsx';
import { useTableFact } from '../../../table/state/use-table.ts';
import { useCurrentPuzzle } from '../game/current-puzzle.ts';
import type { PuzzleTable } from '../game/puzzle-table.ts';
import { CallAnnouncer } from './CallAnnouncer.tsx';
import { Cover } from './Cover.tsx';
import { PuzzleSide } from './PuzzleSide.tsx';
import { Status } from './Status.tsx';
import './play.css';

/** Pauses when the player goes elsewhere, and runs the clock while the cube can be seen. */
function usePresence(table: PuzzleTable, isRunning: boolean): void {
  const goAway = (): void => {
    table.setPaused(true);
    table.keep();
  };
  useWindowEvent('blur', goAway);
  useWindowEvent('pagehide', goAway);
  useWindowEvent('beforeunload', goAway);
  useEffect(() => {
    document.addEventListener('visibilitychange', goAway);
    return () => document.removeEventListener('visibilitychange', goAway);
  });
  useEffect(
    () => useNavigation.subscribe(({ screen }) => screen !== 'puzzles' && table.setPaused(true)),
    [table],
  );
  useEffect(() => {
    if (!isRunning) return undefined;
    table.stopwatch.setRunning(true);
    return () => {
      table.stopwatch.setRunning(false);
      table.keep();
    };
  }, [table, isRunning]);
}

function Play({ table }: { table: PuzzleTable }): ReactNode {
  const t = useT();
  const isSolved = useTableFact(() => table.isSolved);
  const isPaused = useStore(table.store, ({ isPaused }) => isPaused);
  const isInMenus = useNavigation(({ dialog, isMenuOpen }) => dialog !== null || isMenuOpen);
  const isMaking = useCurrentPuzzle(({ isMaking }) => isMaking);
  const isHidden = !isSolved && (isPaused || isInMenus);
  const ply = useTableFact(({ ply }) => ply);
  const highlights = table.steps
    .slice(0, ply)
    .flatMap(({ cell, isWrong }): Highlight[] => (isWrong ? [{ cell, kind: 'tag wrong', text: '×' }] : []));
  usePresence(table, !isSolved && !isHidden);

  return (
    <Screen
      title={t('command.show-puzzles')}
      headline={<Status table={table} isRunning={!isSolved && !isHidden} />}
      actions={
        <>
          <CommandButton id="pause-puzzle" icon={Pause} className="optional" />
          <CommandButton id="all-puzzles" icon={LayoutGrid} isNamed />
        </>
      }
    >
      {isHidden ? (
        <Cover table={table} isPaused={isPaused} />
      ) : (
        <PlayArea
          aids={{ highlights }}
          isSideWanted={false}
          renderSide={(side) => <PuzzleSide {...side} table={table} isMaking={isMaking} />}
        />
      )}
      <CallAnnouncer table={table} />
    </Screen>
  );
}

export function PuzzlePlay({ table }: { table: PuzzleTable }): ReactNode {
  return (
    <LiveTable table={table}>
      <Play table={table} />
    </LiveTable>
  );
}
