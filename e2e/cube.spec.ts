import { gameWith, playAll } from '#shared/testing/games.ts';
import { type App, expect, middleOf, test } from './support/app.ts';

/** The middle cell, 62, shows 3. */
const GAME = playAll(gameWith(5, [37, 63, 87, 124]), [63, 62]);
const cell = (app: App, index: number) => app.page.locator('.large-layers .cell').nth(index);

test('every layer is played and marked where it stands, and a number lights its block through three', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  await expect(app.page.locator('.large-layers .cell')).toHaveCount(125);
  await cell(app, 62).hover();
  await expect(app.page.locator('.large-layers .halo')).toHaveCount(3);
  await expect(app.page.locator('.glow')).toHaveCount(25);
  await expect(app.page.locator('.lens-sentence')).toHaveText('3 around, 1 found 2 among 25 possible');
  await cell(app, 37).click({ button: 'right' });
  await expect(cell(app, 37)).toContainClass('mark-mine');
  await cell(app, 124).click();
  await app.expectScores(2, 0);
});

test('a drag turns the cube, and plays no move even if it ends where it began', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  const [before, { x, y }] = [await app.cube(), await middleOf(cell(app, 12))];
  const layer = app.page.locator('.large-layer').first();
  const slant = await layer.evaluate(({ style }) => style.transform);
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x, y - 120, { steps: 4 });
  await expect.poll(() => layer.evaluate(({ style }) => style.transform)).not.toBe(slant);
  await app.page.mouse.move(x, y, { steps: 4 });
  await app.page.mouse.up();
  expect(await app.cube()).toEqual(before);
});

test('a large cube opens around the viewed layer, and a finished one closes', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(12, [1727])));
  await expect(app.page.locator('.large-layer').last()).toContainClass('closed');
  await app.play(1727);
  await expect(app.page.locator('.large-layer').first()).toContainClass('closed');
  await expect(app.page.locator('canvas.of-close')).toBeVisible();
  await app.menu('undo');
  await expect(app.page.locator('canvas.of-close')).toHaveCount(0);
});

test('a move is taken while the cube is still opening, and nothing moves under reduced motion', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  const solid = app.page.locator('.solid-cube');
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.menu('slice-row');
  await expect(solid).toHaveCount(1);
  const { x, y } = await middleOf(cell(app, 124));
  await app.page.mouse.click(x, y);
  await app.expectScores(2, 0);
  await expect(solid).toHaveCount(0);

  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.menu('slice-column');
  await expect(app.page.locator('.view-caption')).toContainText('left to right');
  await expect(solid).toHaveCount(0);
});

test('a hover draws only the lights and the sentence again', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(GAME));
  // React tells its developer tools of each commit. A component that ran has new props or hooks, and the first flag.
  await app.page.addInitScript(() => {
    const seen = new WeakMap();
    window.rendered = 0;
    function count(first) {
      for (let fiber = first; fiber; fiber = fiber.sibling) {
        const now = [fiber.memoizedProps, fiber.memoizedState, fiber.dependencies];
        const before = seen.get(fiber);
        if (
          typeof fiber.type !== 'string' &&
          fiber.flags & 1 &&
          now.some((part, at) => part !== before?.[at])
        )
          window.rendered++;
        seen.set(fiber, now);
        if (fiber.child !== fiber.alternate?.child) count(fiber.child);
      }
    }
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: (_id, root) => count(root.current),
    };
  });
  await app.page.reload();
  await cell(app, 0).hover();
  await app.expectGroundDrawn();
  await app.page.evaluate(() => {
    window.rendered = 0;
  });
  await cell(app, 62).hover();
  await expect(app.page.locator('.glow')).toHaveCount(25);
  const rendered = await app.page.evaluate(() => window.rendered);
  // The provider, the edges, the sentence with its words, and two for each layer: on leaving, and on arriving.
  expect(rendered).toBeGreaterThan(0);
  expect(rendered).toBeLessThanOrEqual(2 * (4 + 2 * 5));
});

test('the focus never falls to the page’s body', async ({ computer }) => {
  const app = await computer.launch(
    computer.writeGame(playAll(gameWith(3, [0, 1]), [0]), { help: 'allowed' }),
  );
  const isOnBody = () => app.page.evaluate(() => document.activeElement === document.body);
  for (const name of ['Coach', 'Hint', 'Close', 'Moves', 'Close', 'Undo', 'Puzzles', 'Minroob']) {
    await app.button(name).press('Enter');
    await expect.poll(isOnBody, name).toBe(false);
  }
});

test('a ring shows how tight a number is, in a duel and not in a puzzle, until the menu says otherwise', async ({
  computer,
}) => {
  const app = await computer.launch(computer.writeGame(GAME));
  const rings = app.page.locator('.large-layers .with-ring');
  await expect(cell(app, 62)).toHaveCSS('--share', `${2 / 25}`);
  await app.menu('toggle-rings');
  await expect(rings).toHaveCount(0);
  await app.menu('toggle-rings');
  await app.menu('show-puzzles');
  await app.page.locator('.up-next .primary').click();
  await app.page.locator('.puzzle-cover .primary').click();
  await expect(app.page.locator('.large-layers .number').first()).toBeVisible();
  await expect(rings).toHaveCount(0);
  await app.menu('toggle-rings');
  await expect(rings.first()).toBeVisible();
});
