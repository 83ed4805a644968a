import { viewport } from '../browsers.js';
import { exitOnCrash } from './crash.js';
import { startWebKit } from './driver.js';
import { createInput } from './input.js';

/** Toolbars take part of the window, so it grows by what the page lacks. */
async function fitViewport({ send }) {
  const [width, height] = await send('POST', '/execute/sync', {
    script: 'return [outerWidth - innerWidth, outerHeight - innerHeight]',
    args: [],
  });
  await send('POST', '/window/rect', {
    width: viewport.width + width,
    height: viewport.height + height,
  });
}

/** A browser launcher for @web/test-runner: one window, one test file at a time. */
export class WebKitLauncher {
  name = 'WebKit';
  // sendKeys and sendMouse then use getPage(). Their `webdriver` path cannot hold a key down.
  type = 'puppeteer';
  concurrency = 1;
  #browser;
  #input;
  #activeSession;

  async startSession(sessionId, url) {
    this.#activeSession = sessionId;
    if (!this.#browser) {
      this.#browser = await startWebKit();
      this.#input = createInput(this.#browser.send);
      await fitViewport(this.#browser);
    }
    await this.#browser.send('POST', '/url', { url }).catch(exitOnCrash);
  }

  async stopSession() {
    this.#activeSession = undefined;
    try {
      await this.#input?.mouse.reset();
      await this.#browser?.send('DELETE', '/actions');
      await this.#browser?.send('POST', '/url', { url: 'about:blank' });
    } catch (error) {
      exitOnCrash(error);
    }
    return {};
  }

  async startDebugSession() {
    throw new Error('WebKit runs on a virtual display, so it has no window to debug in.');
  }

  async stop() {
    await this.#browser?.stop();
    this.#browser = undefined;
  }

  isActive(sessionId) {
    return sessionId === this.#activeSession;
  }

  getBrowserUrl() {
    return this.#browser?.send('GET', '/url').catch(exitOnCrash);
  }

  getPage() {
    return this.#input;
  }
}
