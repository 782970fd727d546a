import type { Visit } from '#shared/minroob/visit.ts';
// Which game is on the Minroob screen, and the ways in which another takes its place.

import { create } from 'zustand';
import type { Session } from '#shared/data/session.ts';
import { sessionOf } from '#shared/data/session.ts';
import { dealGame, dealRematch } from '#shared/minroob/files/deal.ts';
import type { Save } from '#shared/minroob/files/save.ts';
import type { Setup } from '#shared/minroob/setup.ts';
import { newId } from '../../../controls/ids.ts';
import { showNotice } from '../../../services/notices.ts';
import { bridge } from '../../../services/platform.ts';
import { changeSettings, currentSettings } from '../../../services/settings.ts';
import { suggestView } from '../../../table/stage/suggest-view.ts';
import type { Table } from '../../../table/state/table.ts';
import type { Autosave, GameKeeper } from './autosave.ts';
import { autosave } from './autosave.ts';
import { countAfresh, noteOtherCopies, recordResults } from './record.ts';
import { Sitting } from './sitting.ts';

const keeper: GameKeeper = {
  keep: (session) => void bridge.request('keepGame', session),
  shelve: (session) => void bridge.request('shelveGame', session),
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

/** Puts a game that is already stored on the table. */
export function restoreSession(session: Session): Table {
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

function startDealt(save: Save, visit?: Visit): Table {
  const session = { ...sessionOf(newId(), save), ...(visit && { visit }) };
  const table = restoreSession(session);
  keeper.keep(session);
  countAfresh(save);
  return table;
}

export function openLoadedGame(session: Session): void {
  suggestView(null);
  resumeSession(session);
}

export function startFirstGame(setup: Setup): void {
  startDealt(dealGame(setup, newId()));
}

/** A game like the last one, but against the computer. */
export function startAgainstComputer(): void {
  const last = currentSettings().setup;
  const setup: Setup = { ...last, seed: '', computer: last.computer ?? { seat: 2, level: 'easy' } };
  startNewGame(setup);
}

export function startNewGame(setup: Setup): void {
  changeSettings({ setup });
  suggestView(setup.n);
  const save = dealGame(setup, newId());
  const { match } = startDealt(save);
  if (setup.seed !== '') void noteOtherCopies(match, save);
}

/** With a visit, its guest stays at the table. */
export function startRematch({ match }: Table, visit?: Visit): void {
  startDealt(dealRematch(match.state.match, newId()), visit);
}

export function flushAutosave(): void {
  useCurrentGame.getState().home?.saving.flush();
}

export function writeGame(request: 'saveGame' | 'saveGameAs' | 'exportPosition'): void {
  flushAutosave();
  const session = useCurrentGame.getState().session();
  if (session) void bridge.request(request, session);
}
