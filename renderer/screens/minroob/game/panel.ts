import { Observable } from '#shared/observable.ts';

export interface PanelState {
  /** What stands beside the boards, if anything. */
  readonly tab: 'moves' | 'review' | null;
  readonly showsOdds: boolean;
}

/** What the screen shows around one game's table. */
export class Panel extends Observable<PanelState> {
  constructor() {
    super({ tab: null, showsOdds: false });
  }

  show(tab: PanelState['tab']): void {
    this.set({ tab });
  }

  leaveReview(): void {
    if (this.state.tab === 'review') this.show(null);
  }
}
