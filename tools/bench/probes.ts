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
    // A message is handled only once the running task, or the frame being made, is over.
    const afterTask = (): Promise<number> =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = (): void => resolve(performance.now());
        port2.postMessage(null);
      });
    (window as Probed).response = new Promise((resolve) => {
      const onEvent = (): void => {
        const start = performance.now();
        const handled = afterTask();
        requestAnimationFrame(async () => {
          const frameStart = performance.now();
          const frameEnd = await afterTask();
          resolve({
            work: Math.min(await handled, frameStart) - start + frameEnd - frameStart,
            total: frameEnd - start,
          });
        });
      };
      addEventListener(eventType, onEvent, { capture: true, once: true });
    });
  }, type);
  await act();
  return page.evaluate(() => (window as Probed).response as Promise<Response>);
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
