import type { Session } from '#shared/data/session.ts';
import type { ProposalKind } from '#shared/minroob/match/invitation.ts';
import type { Verdicts } from '#shared/minroob/match/verdict.ts';
import { isMistake } from '#shared/minroob/match/verdict.ts';
import { onDemand } from '../../controls/on-demand.ts';
import type { Handler, Handlers } from '../../services/commands.ts';
import { offerCommands, refreshCommands } from '../../services/commands.ts';
import { openDialog, showScreen } from '../../services/navigation.ts';
import { bridge } from '../../services/platform.ts';
import { currentSettings } from '../../services/settings.ts';
import type { Table } from '../../table/state/table.ts';
import { hintHandler, tableCommands } from '../../table/state/table-commands.ts';
import { askForHint, askWhy } from './coach/help-store.ts';
import {
  dismissWelcome,
  flushAutosave,
  openLoadedGame,
  restoreSession,
  startFirstGame,
  startRematch,
  useCurrentGame,
  writeGame,
} from './game/current-game.ts';
import { decidedWinner, endEarly } from './game/endings.ts';
import { canPropose, currentFriend, propose, useFriend } from './game/friend-store.ts';
import { leaveReview, showPanel, usePanel } from './game/panel-store.ts';
import { showNextMistake, startRetry } from './review/retry.ts';

const NewGameDialog = onDemand(async () => (await import('./dialogs/NewGameDialog.tsx')).NewGameDialog);
const RecentGamesDialog = onDemand(
  async () => (await import('./dialogs/RecentGamesDialog.tsx')).RecentGamesDialog,
);
const LessonDialog = onDemand(async () => (await import('./lesson/LessonDialog.tsx')).LessonDialog);

const ResignDialog = onDemand(async () => (await import('./dialogs/ResignDialog.tsx')).ResignDialog);

/** These work from any screen, and so do a game's file commands. */
const OPENING_COMMANDS: Handlers = {
  new: { run: () => openDialog(NewGameDialog) },
  open: { run: () => bridge.request('openGame', null) },
  'recent-games': { run: () => openDialog(RecentGamesDialog) },
  invite: { run: async () => (await import('./invite/index.ts')).showInvitation() },
  'how-to-play': { run: () => openDialog(LessonDialog) },
};

function fileCommands(table: Table): Handlers {
  const isSavable = (): boolean => table.rights.save;
  return {
    save: { run: () => writeGame('saveGame'), isEnabled: isSavable },
    'save-as': { run: () => writeGame('saveGameAs'), isEnabled: isSavable },
    'export-position': { run: () => writeGame('exportPosition'), isEnabled: isSavable },
  };
}

/** With a friend at another device, the command only asks them. */
function byAgreement(
  table: Table,
  kind: ProposalKind,
  { run, isEnabled }: Required<Omit<Handler, 'isChecked'>>,
): Handler {
  return {
    run: () => (currentFriend() ? propose(table, kind) : run()),
    isEnabled: () => (currentFriend() ? canPropose(table, kind) : isEnabled()),
  };
}

function gameCommands(table: Table): Handlers {
  const isReviewing = (): boolean => usePanel.getState().panel === 'review';
  const verdicts = (): Verdicts => table.match.state.match.verdicts;
  return {
    ...tableCommands(table),
    undo: byAgreement(table, 'take-back', { run: () => table.undo(), isEnabled: () => table.canUndo }),
    redo: { run: () => table.redo(), isEnabled: () => table.canRedo },
    hint: hintHandler(
      table,
      () => askForHint(table),
      () => table.rights.hint && !isReviewing(),
    ),
    why: {
      run: () => askWhy(table, table.view.pointed),
      isEnabled: () => table.rights.odds && table.scene.outcome === null,
    },
    'toggle-odds': {
      run: () => usePanel.setState(({ showsOdds }) => ({ showsOdds: !showsOdds })),
      isEnabled: () => table.rights.odds,
      isChecked: () => usePanel.getState().showsOdds,
    },
    review: {
      run: () => showPanel('review'),
      isEnabled: () => table.match.state.isFinished && table.steps.length > 0,
    },
    'next-mistake': {
      run: () => showNextMistake(table),
      isEnabled: () => isReviewing() && verdicts().some(isMistake),
    },
    'try-again': {
      run: () => startRetry(table),
      isEnabled: () => isReviewing() && Boolean(verdicts()[table.ply]?.better),
    },
    resign: {
      run: () => openDialog(ResignDialog),
      isEnabled: () => table.rights.resign !== null && currentFriend()?.presence !== 'left',
    },
    'end-early': byAgreement(table, 'end-early', {
      run: () => endEarly(table),
      isEnabled: () => decidedWinner(table) !== null,
    }),
    rematch: byAgreement(table, 'rematch', {
      run: () => startRematch(table),
      isEnabled: () => table.match.state.isFinished || table.scene.outcome !== null,
    }),
  };
}

function onNewTable(table: Table): void {
  usePanel.setState(usePanel.getInitialState());
  table.match.on(leaveReview);
  table.match.on(dismissWelcome);
  if (table.steps.length > 0) dismissWelcome();
  table.subscribe(refreshCommands);
  offerCommands(fileCommands(table));
  offerCommands(gameCommands(table), 'minroob');
  // A game that is started, loaded or resumed from another screen is meant to be seen.
  showScreen('minroob');
}

/** Gives the screen its commands, and those of each game that comes to its table. */
export function followTables(): void {
  offerCommands(OPENING_COMMANDS);
  useCurrentGame.subscribe(({ table }) => table && onNewTable(table));
  usePanel.subscribe(refreshCommands);
  useFriend.subscribe(refreshCommands);
}

/** Sets out the stored game, or the first one. */
export function startMinroob(stored: Session | null, isFromFile = false): void {
  followTables();
  // A desktop window announces its end by the first, and a phone only by the second.
  for (const leaving of ['beforeunload', 'pagehide']) addEventListener(leaving, flushAutosave);
  if (stored && isFromFile) openLoadedGame(stored);
  else if (stored) restoreSession(stored);
  else startFirstGame(currentSettings().setup);
  if (stored?.visit) void import('./invite/index.ts').then(({ resumeInvitation }) => resumeInvitation());
}
