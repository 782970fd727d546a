import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/app.ts';

test('the page has no Node, scripts of its own making, windows, permissions or network', async ({
  computer,
}) => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const app = await computer.launch();
  const found = await app.page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.injected = true' }));
    return {
      globals: ['require', 'process', 'injected'].filter((name) => name in window),
      opened: window.open(url),
      fetched: await fetch(url, { mode: 'no-cors' }).then(Boolean, () => false),
      notifications: await Notification.requestPermission(),
    };
  }, url);
  expect(found).toEqual({ globals: [], opened: null, fetched: false, notifications: 'denied' });

  const inMain = await app.electron.evaluate(async ({ BrowserWindow, net }, url) => {
    const page = BrowserWindow.getAllWindows()[0].webContents;
    const asked = new Promise((resolve) =>
      page.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
    await page.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    const { sandbox, contextIsolation } = page.getLastWebPreferences();
    const fetched = await net.fetch(url).then(Boolean, () => false);
    return { sandbox, contextIsolation, isNavigationStopped: await asked, fetched };
  }, url);
  expect(inMain).toEqual({
    sandbox: true,
    contextIsolation: true,
    isNavigationStopped: true,
    fetched: false,
  });
  expect(requests).toEqual([]);
  server.close();
});

test('the main process refuses unknown requests and wrong payloads', async ({ computer }) => {
  const app = await computer.launch();
  const outcomes = await app.page.evaluate(async () => {
    const tries = [
      ['recentGames', null],
      ['constructor', null],
      ['openGame', { path: 'game.minroob' }],
      ['editDocument', { name: 'settings', before: {}, after: { zoom: 900 } }],
      ['keepGame', { id: 'a', cursor: 0, axis: 'layer', save: {} }],
    ];
    const answers = await Promise.allSettled(
      tries.map(([name, payload]) => window.minroob.request(name, payload)),
    );
    return answers.map(({ status }) => status);
  });
  expect(outcomes).toEqual(['fulfilled', 'rejected', 'rejected', 'rejected', 'rejected']);
});
