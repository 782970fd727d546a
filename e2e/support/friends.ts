import { mergeTests, type Page } from '@playwright/test';
import { gameWith } from '#shared/testing/games.ts';
import { clickCell } from '../../tools/drive/board.ts';
import { linkOn, ON_LOOPBACK } from '../../tools/drive/guest.ts';
import { type App, type Computer, test as desktopTest, expect } from './app.ts';
import { test as siteTest } from './site.ts';

export const test = mergeTests(desktopTest, siteTest);
export const MINES = [0, 13, 26];

export async function invite(computer: Computer, mines = MINES) {
  const app = await computer.launch(computer.writeGame(gameWith(3, mines)), ON_LOOPBACK);
  await app.menu('invite');
  return { app, link: await linkOn(app.page) };
}

/** Each plays a cell once their own screen says that it is their turn. */
export async function play(pages: [Page, Page], ...moves: [player: number, cell: number][]) {
  for (const [player, cell] of moves) {
    await expect(pages[player - 1].locator('.state')).toContainClass(`turn-${player}`);
    await clickCell(pages[player - 1], cell);
    await expect(pages[player - 1].locator('.board.main .cell').nth(cell % 9)).not.toContainClass('unknown');
  }
}

/** In the friend's dialog. */
export async function handSeat(app: App, to: string) {
  await app.page.getByLabel('Give the seat to').selectOption({ label: to });
  await app.button('Hand It On…').click();
  await app.button('End the Link').click();
}
