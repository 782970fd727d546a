import { type Browser, type BrowserContext, chromium, type Page } from '@playwright/test';
import { findChromium } from '../runtime/system-packages.ts';

export const CHROMIUM = findChromium();
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const ON_LOOPBACK = '--listen=127.0.0.1';

/** Loopback by another name, which unlike 127.0.0.1 is no secure context. */
export const FRIENDS_HOST = 'friend.test';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: CHROMIUM ?? undefined,
    args: [`--host-resolver-rules=MAP ${FRIENDS_HOST} 127.0.0.1`],
    // With no UTF-8 locale it calls a download with a Persian name just "download".
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
}

/** The open invitation's link, as a phone on the network would have it. */
export async function linkOn(page: Page, host = FRIENDS_HOST): Promise<string> {
  return (await page.locator('.invite-link').innerText()).replace('127.0.0.1', host);
}

export async function joinBy(link: string, context: BrowserContext, name = ''): Promise<Page> {
  const page = await context.newPage();
  await page.goto(link);
  await page.locator('.join-card input').fill(name);
  await page.locator('.join-card .primary').click();
  await page.locator('.board.main').waitFor();
  return page;
}

export async function inviteToNewGame(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'New Game' }).click();
  await page.getByRole('radio', { name: 'Invite a friend' }).check();
  await page.getByRole('button', { name: 'Invite a Friend' }).click();
  return linkOn(page);
}
