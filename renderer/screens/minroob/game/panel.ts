import { Observable } from '#shared/observable.ts';

export const PANEL_TABS = ['cube', 'moves', 'review'] as const;
export type PanelTab = (typeof PANEL_TABS)[number];

export interface PanelState {
  readonly tab: PanelTab;
  /** Where room is short the panel is a drawer. */
  readonly isDrawerOpen: boolean;
  readonly showsOdds: boolean;
  /** The players have been offered an early end, and chose to go on. */
  readonly playsToEnd: boolean;
}

/** What the screen shows around one game's table. */
export class Panel extends Observable<PanelState> {
  constructor() {
    super({ tab: 'cube', isDrawerOpen: false, showsOdds: false, playsToEnd: false });
  }

  show(tab: PanelTab): void {
    this.set({ tab, isDrawerOpen: true });
  }

  leaveReview(): void {
    if (this.state.tab === 'review') this.set({ tab: 'moves' });
  }

  closeDrawer(): void {
    this.leaveReview();
    this.set({ isDrawerOpen: false });
  }
}
