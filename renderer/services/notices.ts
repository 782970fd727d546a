import type { Notice } from '#shared/messages/notice.ts';
import { Observable } from '#shared/observable.ts';

const PASSING: readonly Notice['code'][] = [
  'saved',
  'exported',
  'kept',
  'storingAgain',
  'copied',
  'guestJoined',
  'agreed',
  'declined',
  'lapsed',
  'crossed',
  'moveDropped',
  'nothingRestored',
];
/** These are no failure, but stay to be read. */
const LASTING_NEWS: readonly Notice['code'][] = [
  'restored',
  'nothingAdded',
  'backupOffered',
  'mayBeErased',
  'friendGameEnded',
];
/** The bad news that each piece of good news puts an end to. */
const ENDS: Partial<Record<Notice['code'], Notice['code']>> = {
  saved: 'saveFailed',
  exported: 'saveFailed',
  storingAgain: 'autosaveFailed',
  restored: 'restoreFailed',
  nothingRestored: 'restored',
  nothingAdded: 'restored',
};
/** Each of these is about another file. */
const ADD_UP: readonly Notice['code'][] = ['damaged', 'unread'];
const PASSING_MS = 3500;

export function isPassing({ code }: Notice): boolean {
  return PASSING.includes(code);
}

export function isLastingNews({ code }: Notice): boolean {
  return LASTING_NEWS.includes(code);
}

export class NoticeList extends Observable<{
  readonly shown: readonly Notice[];
  readonly isStoring: boolean;
}> {
  constructor() {
    super({ shown: [], isStoring: true });
  }

  /** Good news and a friend's answer go by themselves. Bad news stays until it is dismissed or newer news outdates it. */
  readonly show = (notice: Notice): void => {
    if (notice.code === 'autosaveFailed' || notice.code === 'storingAgain')
      this.set({ isStoring: notice.code === 'storingAgain' });
    if (notice.code === 'kept' && !this.state.isStoring) return;
    if (!ADD_UP.includes(notice.code)) this.dismissAll(notice.code);
    this.dismissAll(ENDS[notice.code]);
    this.set({ shown: [...this.state.shown, notice] });
    if (isPassing(notice)) setTimeout(() => this.dismiss(notice), PASSING_MS);
  };

  dismiss(notice: Notice): void {
    this.set({ shown: this.state.shown.filter((other) => other !== notice) });
  }

  dismissAll(code: Notice['code'] | undefined): void {
    this.set({ shown: this.state.shown.filter((other) => other.code !== code) });
  }
}
