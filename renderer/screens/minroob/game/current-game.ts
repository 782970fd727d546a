// Which game is on the Minroob screen, and the ways in which another takes its place.

import { create } from 'zustand';
import type { Session } from '#shared/data/session.ts';
import { sessionOf } from '#shared/data/session.ts';
import { dealGame } from '#shared/minroob/dealing/deal.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import { cubeShape } from '#shared/minroob/geometry/shape.ts';
import type { Invitation } from '#shared/minroob/match/invitation.ts';
import { LEVELS } from '#shared/minroob/match/levels.ts';
import { seriesOf } from '#shared/minroob/match/match.ts';
import type { Computer } from '#shared/minroob/match/seats.ts';
import { DEFAULT_SETUP, rematchSetup, type Setup } from '#shared/minroob/match/setup.ts';
import { opponentOf } from '#shared/minroob/position/types.ts';
import { newId } from '../../../controls/ids.ts';
import { showNotice } from '../../../services/notices.ts';
import { bridge } from '../../../services/platform.ts';
import { changeSettings, currentSettings } from '../../../services/settings.ts';
import { WorkerClient } from '../../../table/engine/worker-client.ts';
import { suggestView } from '../../../table/stage/suggest-view.ts';
import type { Table } from '../../../table/state/table.ts';
import type { Autosave, GameKeeper } from './autosave.ts';
import { autosave } from './autosave.ts';
import type { Dealer } from './dealing.worker.ts';
import { countAfresh, noteOtherCopies, recordResults } from './record.ts';
import { Sitting } from './sitting.ts';

const keeper: GameKeeper = {
  keep: (session) => void bridge.request('keepGame', session),
  archive: (session) => void bridge.request('archiveGame', session),
  tellKept: () => showNotice({ code: 'kept' }),
};

interface CurrentGame {
  /** Null only before start-up, or until a guest has joined. */
  readonly table: Table | null;
  /** The game as it would be saved; null where its mines are not known. */
  readonly session: () => Session | null;
  /** Null on a guest's page, whose game is stored by the inviter. */
  readonly home: { readonly sitting: Sitting; readonly saving: Autosave } | null;
}

export const useCurrentGame = create<CurrentGame>(() => ({ table: null, session: () => null, home: null }));

export const useDealing = create(() => ({ isDealing: false }));

/** Puts a game that is already stored on the table. */
export function restoreSession(session: Session): Table {
  cancelDeal();
  useCurrentGame.getState().home?.saving.stop();
  const sitting = new Sitting(session);
  const home = { sitting, saving: autosave(sitting, keeper) };
  recordResults(sitting.table.match, session.save);
  useCurrentGame.setState({ table: sitting.table, session: () => sitting.session(), home });
  return sitting.table;
}

export function resumeSession(session: Session): Table {
  const table = restoreSession(session);
  keeper.keep(session);
  void noteOtherCopies(table.match, session.save);
  return table;
}

function startDealt(save: Save, visit?: Invitation): Table {
  const session = { ...sessionOf(newId(), save), ...(visit && { visit }) };
  const table = restoreSession(session);
  keeper.keep(session);
  countAfresh(save);
  return table;
}

export function openLoadedGame(session: Session): void {
  suggestView(null);
  dismissWelcome();
  resumeSession(session);
}

/** The app first opens on the original rules, whatever New Game would offer. */
export function startFirstGame(setup: Setup): void {
  startDealt(dealGame({ ...setup, start: 'blank' }, newId()));
}

const dealer = new WorkerClient<Dealer>(
  () => new Worker(new URL('./dealing.worker.ts', import.meta.url), { type: 'module' }),
);
let stopDealer: (() => void) | undefined;

export function cancelDeal(): void {
  stopDealer?.();
  useDealing.setState({ isDealing: false });
}

/** An open start takes a search, so it is dealt off the page. Any other game that comes first cancels it. */
function deal(setup: Setup, onDealt: (save: Save) => void): void {
  if (setup.start === 'blank') return void onDealt(dealGame(setup, newId()));
  cancelDeal();
  useDealing.setState({ isDealing: true });
  stopDealer = dealer.ask(
    (worker) => worker.deal(setup, newId()),
    (save) => {
      onDealt(save);
      if (save.start.opened.length === 0) showNotice({ code: 'startsBlank' });
    },
    cancelDeal,
  );
}

export function startNewGame(setup: Setup, onStarted?: () => void): void {
  deal(setup, (save) => {
    changeSettings({ setup });
    suggestView(cubeShape(setup.n));
    const { match } = startDealt(save);
    if (setup.seed !== '') void noteOtherCopies(match, save);
    onStarted?.();
  });
}

/** A Classic game from an open start, on the ladder's first rung. */
export function startAgainstComputer(onStarted?: () => void): void {
  const { names, computer } = currentSettings().setup;
  const seat = computer?.seat ?? 2;
  startNewGame(
    { ...DEFAULT_SETUP, names, first: opponentOf(seat), computer: { seat, level: LEVELS[0] } },
    onStarted,
  );
}

/** A game like this one against another level, with the person first. */
export function startAgainst({ match }: Table, computer: Computer): void {
  startNewGame({ ...rematchSetup(match.state.match), computer, first: opponentOf(computer.seat) });
}

/** With `nextVisit`, the guest stays at the table. */
export function startRematch(
  { match: store }: Table,
  { nextVisit, onStarted }: { nextVisit?: () => Invitation | undefined; onStarted?: () => void } = {},
): void {
  const { match } = store.state;
  deal(rematchSetup(match), (save) => {
    startDealt({ ...save, tally: seriesOf(match) }, nextVisit?.());
    onStarted?.();
  });
}

export function dismissWelcome(): void {
  if (!currentSettings().isWelcomeDismissed) changeSettings({ isWelcomeDismissed: true });
}

export function flushAutosave(): void {
  useCurrentGame.getState().home?.saving.flush();
}

export function writeGame(request: 'saveGame' | 'saveGameAs' | 'exportPosition'): void {
  flushAutosave();
  const session = useCurrentGame.getState().session();
  if (session) void bridge.request(request, session);
}
