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

/** Null only before start-up. */
export const useCurrentGame = create<{ readonly table: Table | null }>(() => ({ table: null }));

let current: { readonly sitting: Sitting; readonly saving: Autosave } | null = null;

/** Puts a game that is already stored on the table. */
export function restoreSession(session: Session): Table {
  current?.saving.stop();
  const sitting = new Sitting(session);
  current = { sitting, saving: autosave(sitting, keeper) };
  recordResults(sitting.table.match, session.save);
  useCurrentGame.setState({ table: sitting.table });
  return sitting.table;
}

export function resumeSession(session: Session): Table {
  const table = restoreSession(session);
  keeper.keep(session);
  void noteOtherCopies(table.match, session.save);
  return table;
}

function startDealt(save: Save): Table {
  const session = sessionOf(newId(), save);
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

export function startRematch({ match }: Table): void {
  startDealt(dealRematch(match.state.match, newId()));
}

export function flushAutosave(): void {
  current?.saving.flush();
}

export function writeGame(request: 'saveGame' | 'saveGameAs' | 'exportPosition'): void {
  flushAutosave();
  if (current) void bridge.request(request, current.sitting.session());
}
