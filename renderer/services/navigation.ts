import type { ScreenId } from '#shared/contracts/commands.ts';
import { Observable } from '#shared/observable.ts';

export interface DialogProps {
  readonly onClose: () => void;
}

export type DialogId =
  | 'settings'
  | 'shortcuts'
  | 'about'
  | 'new-game'
  | 'recent-games'
  | 'lesson'
  | 'resign'
  | 'invite'
  | 'leave-friend'
  | 'dealing'
  | 'progress'
  | 'figure'
  | 'puzzle-help'
  | 'blocks-help'
  | 'blocks-options'
  | 'blocks-results'
  | 'skins-help'
  | 'import-skin'
  | 'rename-skin'
  | 'skin-layout'
  | 'remove-skin';

export interface NavigationState {
  readonly screen: ScreenId;
  readonly dialog: DialogId | null;
  /** The platform's menu lies over the screen. */
  readonly isMenuOpen: boolean;
  /** The app's first frame is on screen. */
  readonly isDrawn: boolean;
}

export class Navigation extends Observable<NavigationState> {
  constructor() {
    super({ screen: 'minroob', dialog: null, isMenuOpen: false, isDrawn: false });
  }

  showScreen(screen: ScreenId): void {
    this.set({ screen });
  }

  openDialog(dialog: DialogId): void {
    this.set({ dialog });
  }

  readonly closeDialog = (): void => this.set({ dialog: null });
}
