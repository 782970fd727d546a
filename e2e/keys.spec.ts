import { gameWith } from '#shared/testing/games.ts';
import { hasNativeInput, pressNative } from '../tools/drive/native-input.ts';
import { expect, test } from './support/app.ts';

test('layer keys work without a click and stop at the ends', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(11, [0])));
  await app.expectEnabled('previous-layer', false);
  const journey = {
    PageUp: 1,
    PageDown: 2,
    e: 3,
    ']': 4,
    q: 3,
    '[': 2,
    End: 11,
    KeyE: 11,
    Digit7: 7,
    Digit0: 10,
    Home: 1,
  };
  for (const [key, layer] of Object.entries(journey)) {
    await app.press(key);
    await app.expectLayer(layer);
  }
  await app.menu('next-layer');
  await app.expectLayer(2);
});

test('keys go by their place on the keyboard, whatever they type', async ({ computer }) => {
  const app = await computer.launch();
  const devtools = await app.page.context().newCDPSession(app.page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyE', key: 'ث' });
  await app.expectLayer(2);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Digit4', key: '۴' });
  await app.expectLayer(4);
});

test('the wheel steps one layer for a notch and one for a swipe', async ({ computer }) => {
  const app = await computer.launch();
  await app.cells.nth(12).hover();
  for (const delta of [120, 120, 120]) await app.page.mouse.wheel(0, delta);
  await app.expectLayer(4);
  await app.cells.nth(12).evaluate((cell) => {
    for (const deltaY of [-3, -14, -40, -90, -55, -20, -6]) {
      cell.dispatchEvent(new WheelEvent('wheel', { deltaY, bubbles: true }));
    }
  });
  await app.expectLayer(3);
});

test('a whole game is played by keys, and a held key opens one cell', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(3, [4, 13, 26])));
  await app.press('ArrowUp', 'ArrowRight', 'ArrowDown');
  await app.page.keyboard.down('Enter');
  await app.press('PageDown');
  await app.page.keyboard.down('Enter');
  await app.page.keyboard.up('Enter');
  await app.expectScores(1, 0);
  await app.press('Space', 'End', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter');
  await expect(app.state).toHaveClass('state win-1');
  for (
    let tabs = 0;
    tabs < 10 && !(await app.button('Rematch').evaluate((b) => b.matches(':focus')));
    tabs++
  ) {
    await app.press('Tab');
  }
  await app.press('Enter');
  await expect(app.state).toHaveClass('state turn-2');
});

test('real shortcuts reach the menu, and a real layer key acts once', async ({ computer }) => {
  test.skip(!hasNativeInput(), 'needs the launcher’s own display');
  const app = await computer.launch(computer.writeGame(gameWith(5, [25, 26])));
  await app.expectEnabled('undo', false);
  await pressNative('Next', 'Return');
  await app.expectScores(1, 0);
  await app.expectLayer(2);
  await app.expectEnabled('undo', true);
  await pressNative('ctrl+z');
  await app.expectScores(0, 0);
  await pressNative('ctrl+n');
  await app.page.getByText('More options').click();
  await app.page.getByLabel('Name of player 1').focus();
  await pressNative('e', 'e', 'q', '5');
  await expect(app.page.getByLabel('Name of player 1')).toHaveValue('eeq5');
  await app.expectLayer(2);
});

test('one cell is current, whichever device moved last', async ({ computer }) => {
  const app = await computer.launch(computer.writeGame(gameWith(3, [0, 4, 5, 8])));
  await app.cells.nth(4).hover();
  await app.press('ArrowRight', 'm');
  await expect(app.cells.nth(5)).toContainClass('mark-mine');
  await app.press('Space');
  await expect(app.cells.nth(5)).toContainClass('user1');
  await app.cells.nth(8).hover();
  await app.press('m');
  await expect(app.cells.nth(8)).toContainClass('mark-mine');
  await app.press('Enter');
  await expect(app.cells.nth(8)).toContainClass('user2');
});
