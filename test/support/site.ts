// The built site, served from a sub-folder, and the checks that its tests share.
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Browser, Frame, Page } from 'puppeteer-core';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { type HostPage, type HostServer, launchChromium, openPage, startServer } from './host.js';

export interface Site {
  browser: Browser;
  server: HostServer;
  /** Ends with a slash. */
  url: string;
  /** For a test's own files. */
  scratch: string;
  /** Takes a path in the site, or a whole URL. The page closes after the test. */
  open(path: string, prepare?: (page: Page) => Promise<unknown>): Promise<HostPage>;
}

export function useSite(): Site {
  const pages: HostPage[] = [];
  const site = {
    async open(path, prepare) {
      const host = await openPage(site.browser);
      pages.push(host);
      await host.page.evaluateOnNewDocument(recordShifts);
      await prepare?.(host.page);
      await host.page.goto(new URL(path, site.url).href);
      return host;
    },
  } as Site;

  beforeAll(async () => {
    site.scratch = await mkdtemp(join(tmpdir(), 'parlor-site-'));
    await build({ logLevel: 'error', build: { outDir: join(site.scratch, 'some/folder') } });
    site.server = await startServer(site.scratch);
    site.url = `${site.server.origin}/some/folder/`;
    site.browser = await launchChromium();
  });
  afterEach(() => Promise.all(pages.splice(0).map((host) => host.close())));
  afterAll(async () => {
    await site.browser?.close();
    await site.server?.close();
    await rm(site.scratch, { recursive: true, force: true });
  });
  return site;
}

declare const layoutShifts: number[];

function recordShifts(): void {
  Object.assign(window, { layoutShifts: [] });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) layoutShifts.push(entry.toJSON().value);
  }).observe({ type: 'layout-shift', buffered: true });
}

export const nextPaint = (scope: Page | Frame): Promise<unknown> =>
  scope.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));

export async function shiftsOf(page: Page): Promise<number[]> {
  await nextPaint(page);
  return page.evaluate(() => layoutShifts);
}

/** Holds the games back until the page has been painted without them, as a slow network does. */
export async function delayGames(page: Page): Promise<void> {
  await page.setRequestInterception(true);
  page.on('request', async (request) => {
    if (/\/(parlor|[a-z]+-(puzzle|board|game))\.js$/.test(request.url())) {
      await page.waitForFunction(() => document.readyState !== 'loading', { polling: 20 });
      await nextPaint(page);
    }
    await request.continue();
  });
}

/** What axe finds in one document, each as the element and its fault. */
export async function axeFindings(scope: Page | Frame): Promise<string[]> {
  if (!(await scope.evaluate(() => 'axe' in window))) {
    const path = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
    await scope.evaluate(await readFile(path, 'utf8'));
  }
  return scope.evaluate(async () => {
    const { axe } = window as unknown as { axe: typeof import('axe-core') };
    const { violations } = await axe.run({ iframes: false, resultTypes: ['violations'] });
    return violations.flatMap(({ nodes }) =>
      nodes.map(({ target, failureSummary }) => `${target}: ${failureSummary}`),
    );
  });
}

export const textOf = (scope: Page | Frame, selector: string): Promise<string> =>
  scope.$eval(selector, (element) => element.textContent!);

export async function unpack(zip: Uint8Array, folder: string): Promise<void> {
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    if (name.endsWith('/')) continue;
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
}
