import { create } from 'zustand';
import type { Notice } from '#shared/messages/notice.ts';

const PASSING: readonly Notice['code'][] = [
  'saved',
  'exported',
  'kept',
  'storingAgain',
  'copied',
  'guestJoined',
  'agreed',
  'declined',
];
/** The bad news that each piece of good news puts an end to. */
const ENDS: Partial<Record<Notice['code'], Notice['code']>> = {
  saved: 'saveFailed',
  exported: 'saveFailed',
  storingAgain: 'autosaveFailed',
};
/** Each of these is about another file. */
const ADD_UP: readonly Notice['code'][] = ['damaged', 'unread'];
const PASSING_MS = 3500;

export const useNotices = create<readonly Notice[]>(() => []);

export function isPassing({ code }: Notice): boolean {
  return PASSING.includes(code);
}

export function dismissNotice(notice: Notice): void {
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);
}

export function dismissNotices(code: Notice['code'] | undefined): void {
  useNotices.setState((notices) => notices.filter((other) => other.code !== code), true);
}

/** Good news and a friend's answer go by themselves. Bad news stays until it is dismissed or newer news outdates it. */
export function showNotice(notice: Notice): void {
  if (!ADD_UP.includes(notice.code)) dismissNotices(notice.code);
  dismissNotices(ENDS[notice.code]);
  useNotices.setState((notices) => [...notices, notice], true);
  if (isPassing(notice)) setTimeout(() => dismissNotice(notice), PASSING_MS);
}
