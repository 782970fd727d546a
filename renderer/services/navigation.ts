import type { ComponentType } from 'react';
import { create } from 'zustand';
import type { ScreenId } from '#shared/contracts/commands.ts';

export interface DialogProps {
  readonly onClose: () => void;
}

interface Navigation {
  readonly screen: ScreenId;
  readonly dialog: ComponentType<DialogProps> | null;
  /** The platform's menu lies over the screen. */
  readonly isMenuOpen: boolean;
}

export const useNavigation = create<Navigation>(() => ({
  screen: 'minroob',
  dialog: null,
  isMenuOpen: false,
}));

export function showScreen(screen: ScreenId): void {
  useNavigation.setState({ screen });
}

export function openDialog(dialog: ComponentType<DialogProps>): void {
  useNavigation.setState({ dialog });
}

export function closeDialog(): void {
  useNavigation.setState({ dialog: null });
}
