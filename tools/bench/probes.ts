import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

export interface Response {
  /** Handling the event, then the style, layout and paint of the next frame. */
  readonly work: number;
  /** The same with the wait for the display's next tick. */
  readonly total: number;
}

type Probed = Window & { response?: Promise<Response> };

/** Times the page's answer to the real input that `act` sends. */
export async function timeResponse(page: Page, type: string, act: () => Promise<void>): Promise<Response> {
  await page.evaluate((eventType) => {
    (window as Probed).response = new Promise((resolve, reject) => {
      let start = 0;
      const deadline = setTimeout(() => reject(new Error(`No frame followed a ${eventType}.`)), 10_000);
      const beforeHandlers = (): void => {
        start = performance.now();
      };
      // The last listener to hear the event: React has rendered by then.
      const afterHandlers = (): void => {
        // Or a hit test before the frame would do the layout, uncounted.
        document.body.getBoundingClientRect();
        const handling = performance.now() - start;
        requestAnimationFrame(() => {
          const frameStart = performance.now();
          // A message is handled only once the frame is made.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = (): void => {
            const end = performance.now();
            clearTimeout(deadline);
            resolve({ work: handling + end - frameStart, total: end - start });
          };
          port2.postMessage(null);
        });
      };
      addEventListener(eventType, beforeHandlers, { capture: true, once: true });
      addEventListener(eventType, afterHandlers, { once: true });
    });
  }, type);
  await act();
  return page.evaluate(() => (window as Probed).response as Promise<Response>);
}

/** The milliseconds between each of the next `count` frames and the one before. */
export function frameGaps(page: Page, count: number): Promise<number[]> {
  return page.evaluate(async (frames) => {
    const times: number[] = [];
    while (times.length <= frames) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, at) => time - times[at]);
  }, count);
}

export interface TraceEvent {
  readonly name: string;
  readonly ts: number;
  readonly dur?: number;
}

/** Chromium's own record of what the page did during `work`. Times are in microseconds. */
export async function trace(page: Page, work: () => Promise<void>): Promise<TraceEvent[]> {
  const devtools = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  await devtools.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  await work();
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  return events;
}

const WAKINGS = ['TimerFire', 'FireAnimationFrame', 'FireIdleCallback', 'UpdateLayoutTree', 'Paint'];
export const IDLE_SECONDS = 3;

/** How often a page that is left alone runs a timer or works on a frame. */
export async function countWakings(page: Page): Promise<number> {
  await sleep(1500);
  const events = await trace(page, () => sleep(IDLE_SECONDS * 1000));
  const animations = await page.evaluate(() => document.getAnimations().length);
  return animations + events.filter(({ name }) => WAKINGS.includes(name)).length;
}
