import { type ReactNode, use } from 'react';
import { useWholeState } from '../controls/use-observed.ts';
import { useNavigation, useServices } from '../services/hooks.ts';
import { SlotsContext } from './slots.ts';

/** Takes the presses that are meant for a menu, or for something that has just closed. */
export function PressBlocker(): ReactNode {
  const { isBlocking } = useWholeState(useServices().pressGuard);
  // A native menu takes its own closing click.
  const hasPageMenu = Boolean(use(SlotsContext).menu);
  const isMenuOpen = useNavigation(({ isMenuOpen }) => isMenuOpen);
  return (isBlocking || (hasPageMenu && isMenuOpen)) && <div className="press-blocker" />;
}
