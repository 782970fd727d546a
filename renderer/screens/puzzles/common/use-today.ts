import { useEffect, useState } from 'react';
import { localDay } from '#shared/days.ts';
import { useWindowEvent } from '../../../controls/use-window-event.ts';

/** The local date. It follows midnight, and a clock that was changed while the player was elsewhere. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDay(new Date()));
  const look = (): void => setToday(localDay(new Date()));
  useWindowEvent('focus', look);
  useEffect(() => {
    const timer = setInterval(look, 30_000);
    return () => clearInterval(timer);
  });
  return today;
}
