import type { Page } from '@playwright/test';

/** Opens a cell as a player does: a click on its layer, then on the cell. */
export async function clickCell(page: Page, cell: number): Promise<void> {
  const layers = page.locator('.layers .layerMask');
  const perLayer = (await layers.count()) ** 2;
  await layers.nth(Math.floor(cell / perLayer)).click();
  await page
    .locator('.board.main .cell')
    .nth(cell % perLayer)
    .click();
}

/** Whether each cell of the cube is open, read from the small layers. */
export function openCells(page: Page): Promise<boolean[]> {
  return page.locator('.layers .cell').evaluateAll((cells) => cells.map((cell) => !cell.matches('.unknown')));
}
