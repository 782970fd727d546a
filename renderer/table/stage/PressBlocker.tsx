import type { ReactNode } from 'react';
import { useNavigation } from '../../services/navigation.ts';
import { usePlatform } from '../../services/platform.ts';
import { useShield } from '../../services/press-guard.ts';

/** Takes the presses that are meant for a menu, or for something that has just closed. */
export function PressBlocker(): ReactNode {
  const { isUp } = useShield();
  // A native menu takes its own closing click.
  const hasPageMenu = usePlatform(({ TopBar }) => TopBar !== undefined);
  const isMenuOpen = useNavigation(({ isMenuOpen }) => isMenuOpen);
  return (isUp || (hasPageMenu && isMenuOpen)) && <div className="shield" />;
}
