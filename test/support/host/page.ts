import puppeteer from 'puppeteer-core';
import type { Browser, Frame, Page } from 'puppeteer-core';
import { chromiumOptions } from '../browsers.js';

export interface GameEvent {
  type: 'gamestart' | 'gamemove' | 'win' | 'gameover' | 'error';
  /** The tag name and the id of the element that sent it. */
  tag: string;
  id: string;
  detail: Record<string, unknown>;
}

export interface HostPage {
  page: Page;
  /** Console messages, each as `warn: the text`. */
  messages: string[];
  /** The messages of uncaught errors and rejections. */
  errors: string[];
  /** The game events since the page (or `frame`) loaded: all, or those of one type. */
  events(type?: GameEvent['type'], frame?: Frame): Promise<GameEvent[]>;
  /** What the content security policy has blocked since the page (or `frame`) loaded. */
  violations(frame?: Frame): Promise<string[]>;
  close(): Promise<void>;
}

interface Recording {
  events: GameEvent[];
  violations: string[];
}

declare const parlorRecording: Recording;

/** Runs in each frame before its scripts, whatever its policy. It keeps no element alive. */
function startRecording() {
  const recording: Recording = { events: [], violations: [] };
  Object.assign(window, { parlorRecording: recording });

  for (const type of ['gamestart', 'gamemove', 'win', 'gameover', 'error'] as const) {
    // Capturing, because `error` does not bubble.
    addEventListener(
      type,
      (event: Event) => {
        if (!(event instanceof CustomEvent && event.target instanceof Element)) return;
        const { localName: tag, id } = event.target;
        recording.events.push({ type, tag, id, detail: event.detail });
      },
      { capture: true },
    );
  }
  addEventListener('securitypolicyviolation', (event) => {
    recording.violations.push(`${event.effectiveDirective}: ${event.blockedURI}`);
  });
}

/** Chromium would load its address bar's pages for each window, at twice the cost of ours. */
const NO_BROWSER_PAGES =
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI';

export function launchChromium(extraArgs: string[] = []): Promise<Browser> {
  const options = chromiumOptions();
  return puppeteer.launch({ ...options, args: [...options.args, NO_BROWSER_PAGES, ...extraArgs] });
}

/**
 * Opens a page with storage of its own, and records what happens in it.
 * To emulate something first, leave out `url` and call `page.goto` afterwards.
 */
export async function openPage(browser: Browser, url?: string): Promise<HostPage> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const messages: string[] = [];
  const errors: string[] = [];
  page.on('console', (message) => messages.push(`${message.type()}: ${message.text()}`));
  page.on('pageerror', (error) => errors.push(error instanceof Error ? error.message : `${error}`));

  // tsx wraps named functions in a helper, which must exist wherever they are evaluated.
  await page.evaluateOnNewDocument('globalThis.__name = (value) => value');
  await page.evaluateOnNewDocument(startRecording);
  if (url) await page.goto(url);

  return {
    page,
    messages,
    errors,
    events: (type, frame = page.mainFrame()) =>
      frame.evaluate(
        (wanted) => parlorRecording.events.filter((event) => !wanted || event.type === wanted),
        type,
      ),
    violations: (frame = page.mainFrame()) => frame.evaluate(() => parlorRecording.violations),
    close: () => context.close(),
  };
}
