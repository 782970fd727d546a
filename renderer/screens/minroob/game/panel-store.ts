import { create } from 'zustand';

export const PANELS = ['cube', 'moves', 'review'] as const;
export type Panel = (typeof PANELS)[number];

interface PanelState {
  readonly panel: Panel;
  /** Where room is short the panel is a drawer. */
  readonly isDrawerOpen: boolean;
  readonly showsOdds: boolean;
  /** The players have been offered an early end, and chose to go on. */
  readonly playsToEnd: boolean;
}

/** What the screen shows around the table. Each game starts with it afresh. */
export const usePanel = create<PanelState>(() => ({
  panel: 'cube',
  isDrawerOpen: false,
  showsOdds: false,
  playsToEnd: false,
}));

export function showPanel(panel: Panel): void {
  usePanel.setState({ panel, isDrawerOpen: true });
}

export function leaveReview(): void {
  if (usePanel.getState().panel === 'review') usePanel.setState({ panel: 'moves' });
}

export function closeDrawer(): void {
  leaveReview();
  usePanel.setState({ isDrawerOpen: false });
}
