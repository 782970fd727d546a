// A day is a date such as 2026-03-21. It has no time and no zone, so nothing that happens to a clock changes it.
import { range } from './values.ts';

const DAY_MS = 86_400_000;

/** Its midnight in UTC. */
export function timeOf(day: string): number {
  return Date.parse(day);
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(timeOf(text)) && dayAt(timeOf(text)) === text;
}

export function localDay(now: Date): string {
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export function dayAfter(day: string, days: number): string {
  return dayAt(timeOf(day) + days * DAY_MS);
}

/** From 0 for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(timeOf(day)).getUTCDay() + 6) % 7;
}

/** The days of the month that holds `day`, in the calendar that the locale uses. */
export function monthAround(day: string, locale: string): string[] {
  const format = new Intl.DateTimeFormat(locale, { month: 'numeric', timeZone: 'UTC' });
  const month = format.format(timeOf(day));
  return range(61)
    .map((at) => dayAfter(day, at - 30))
    .filter((other) => format.format(timeOf(other)) === month);
}

export interface Streaks {
  readonly current: number;
  readonly longest: number;
}

/** A streak stands until a whole day has been missed. It may reach past today, for someone who has flown west. */
export function streaksOf(solved: ReadonlySet<string>, today: string): Streaks {
  let [current, longest] = [0, 0];
  for (const first of solved) {
    if (solved.has(dayAfter(first, -1))) continue;
    let length = 1;
    while (solved.has(dayAfter(first, length))) length++;
    longest = Math.max(longest, length);
    if (first <= dayAfter(today, 1) && today <= dayAfter(first, length)) current = Math.max(current, length);
  }
  return { current, longest };
}
