import type { RefObject } from 'react';
import { useCallback, useEffect, useLayoutEffect, useRef } from 'react';
import { useWindowEvent } from '../../controls/use-window-event.ts';
import { useServices } from '../../services/hooks.ts';
import type { StagePlacement } from '../placement/layer-placement.ts';
import { useTable } from '../state/use-table.ts';
import { onBoardKey } from './board-keys.ts';

/** Gives the boards the keys, and keeps the focus on the viewed one as that changes. */
export function useBoardFocus(
  element: RefObject<HTMLElement | null>,
  stage: StagePlacement,
  layer: number,
): void {
  const { navigation } = useServices();
  const table = useTable();
  const firstTable = useRef(table);
  const focus = useCallback(
    (options?: FocusOptions) =>
      element.current?.querySelector<HTMLElement>('.viewed > .playable')?.focus(options),
    [element],
  );
  useWindowEvent('keydown', (event) => {
    const isReachable = Boolean(navigation.state.dialog) === Boolean(element.current?.closest('dialog'));
    if (isReachable && onBoardKey(event, table, stage)) focus({ focusVisible: true });
  });
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused?.matches(':not(.viewed) > .playable'))
      focus({ focusVisible: focused.matches(':focus-visible') });
  }, [focus, layer]);
  useEffect(() => {
    // Or Enter would press the button that started this game once more.
    if (table !== firstTable.current || element.current?.closest('dialog')) focus({ focusVisible: false });
  }, [focus, table, element]);
}
