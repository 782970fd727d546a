import { type ChildProcess, spawn } from 'node:child_process';
import { Builder, By, until, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { FRIENDS_HOST } from '../../tools/drive/guest.ts';
import { findOnPath } from '../../tools/runtime/shell.ts';

const PATIENCE_MS = 20_000;

export const ENGINES = {
  Firefox: {
    server: process.env.MINROOB_GECKODRIVER,
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: findOnPath('firefox-esr'),
        prefs: { 'network.dns.localDomains': FRIENDS_HOST },
      },
    },
    insecureLoopback: FRIENDS_HOST,
  },
  // It resolves no names on a machine that has only loopback.
  WebKit: {
    server: 'WebKitWebDriver',
    capabilities: { browserName: 'MiniBrowser' },
    insecureLoopback: '[::ffff:127.0.0.1]',
  },
};

/** A browser that Playwright cannot drive. */
export class OtherBrowser {
  constructor(
    readonly driver: WebDriver,
    readonly server: ChildProcess,
  ) {}

  static async start({ server: program, capabilities }: (typeof ENGINES)[keyof typeof ENGINES]) {
    const port = await findFreePort('127.0.0.1');
    const env = {
      ...process.env,
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
      LANGUAGE: 'en_US',
      LANG: 'en_US.UTF-8',
    };
    const server = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, PATIENCE_MS);
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ x: 0, y: 0, width: 1200, height: 860 });
    return new OtherBrowser(driver, server);
  }

  find(selector: string) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, selector);
  }

  /** Once the boards take presses again, which after a dialog or a vanished button they do not at once. */
  async click(selector: string, nth = 0) {
    await this.find(selector);
    await this.driver.sleep(550);
    await (await this.driver.findElements(By.css(selector)))[nth].click();
  }

  press(key: string) {
    return this.driver.actions().sendKeys(key).perform();
  }

  text(selector: string) {
    return this.driver.executeScript<string>(
      'return document.querySelector(arguments[0])?.textContent',
      selector,
    );
  }

  async stop() {
    await this.driver.quit().finally(() => this.server.kill());
  }
}
