import { createContext, use, useSyncExternalStore } from 'react';
import type { LayerViewId, Settings } from '#shared/data/settings.ts';
import type { Match } from '#shared/minroob/match/match.ts';
import type { FriendState } from '#shared/minroob/match/match-store.ts';
import { useObserved } from '../../controls/use-observed.ts';
import { useServices } from '../../services/hooks.ts';
import type { Table } from './table.ts';
import type { ViewState } from './view-store.ts';

export const TableContext = createContext<Table | null>(null);

/** The table that this part of the page shows. */
export function useTable(): Table {
  return use(TableContext) as Table;
}

/** One fact about the table. `read` must give the same value for as long as the fact stays the same. */
export function useTableFact<T>(read: (table: Table) => T): T {
  const table = useTable();
  return useSyncExternalStore(table.subscribe, () => read(table));
}

export function useMatch<Key extends keyof Match>(key: Key): Match[Key] {
  return useTableFact(({ match }) => match.state.match[key]);
}

export function useFriend(): FriendState | null {
  return useTableFact(({ match }) => match.state.friend);
}

export function useView<Key extends keyof ViewState>(key: Key): ViewState[Key] {
  return useTableFact(({ view }) => view.state[key]);
}

export function useLayerView(): LayerViewId {
  const table = useTable();
  return useObserved(useServices().settings, () => table.layerView);
}

/** The same for a fact that the pointer changes too. */
export function usePointerFact<T>(read: (table: Table) => T): T {
  const table = useTable();
  useObserved(table.view.pointer, () => read(table));
  return useTableFact(read);
}

/** A setting as this table takes it: the lesson's has its own. */
export function useTableSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  const table = useTable();
  return useObserved(useServices().settings, () => table.settings.state[key]);
}
