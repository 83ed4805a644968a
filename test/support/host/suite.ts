// Ties the harness to Vitest: a browser and a server for the file, and fresh pages for each test.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { findGame, type GameHandle } from './board.js';
import { type HostPage, launchChromium, openPage } from './page.js';
import { winGame } from './play.js';
import { type HostServer, htmlPage, startServer } from './server.js';

export interface PageOptions {
  /** In place of the script tag. */
  head?: string;
  path?: string;
  /** A content security policy. */
  policy?: string;
  headers?: Record<string, string>;
  /** Runs before the page loads. */
  prepare?(page: Page): Promise<unknown>;
}

export const SCRIPT = '<script src="/parlor.js" defer></script>';
export const STRICT_POLICY = "default-src 'self'";
export const PHONE = {
  width: 320,
  height: 640,
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const PHONE_HEAD = `<meta name="viewport" content="width=device-width">${SCRIPT}`;

/** Any uncaught error in a page fails its test. */
export function useHosts() {
  const pages: HostPage[] = [];
  const hosts = {
    browser: undefined as unknown as Browser,
    server: undefined as unknown as HostServer,
    /** Another origin, which sends no CORS headers. */
    other: undefined as unknown as HostServer,
    folder: '',

    async visit(url: string, prepare?: PageOptions['prepare']): Promise<HostPage> {
      const host = await openPage(hosts.browser);
      pages.push(host);
      await prepare?.(host.page);
      await host.page.goto(url);
      return host;
    },

    /** Serves a plain page round `body`, and returns its URL. */
    publish(body: string, { head, path = '/', policy, headers }: PageOptions = {}): string {
      if (policy) headers = { ...headers, 'content-security-policy': policy };
      return hosts.server.route(path, { body: htmlPage(body, head), headers });
    },

    open: (body: string, options: PageOptions = {}): Promise<HostPage> =>
      hosts.visit(hosts.publish(body, options), options.prepare),

    /** Writes a temporary file, and returns its path. */
    async file(name: string, content: string | Uint8Array): Promise<string> {
      await writeFile(join(hosts.folder, name), content);
      return join(hosts.folder, name);
    },
  };

  beforeAll(async () => {
    hosts.folder = await mkdtemp(join(tmpdir(), 'parlor-'));
    [hosts.server, hosts.other] = [await startServer(), await startServer()];
    hosts.browser = await launchChromium();
  });
  afterEach(async () => {
    const closing = pages.splice(0);
    for (const host of closing) await host.close();
    hosts.server.requests.length = 0;
    expect(closing.flatMap((host) => host.errors)).toEqual([]);
  });
  afterAll(async () => {
    await hosts.browser?.close();
    await Promise.all([hosts.server.close(), hosts.other.close()]);
    await rm(hosts.folder, { recursive: true });
  });
  return hosts;
}

/** An expectation that has time to come true on a loaded machine. */
export const eventually = <T>(read: () => T | Promise<T>) =>
  expect.poll(read, { timeout: 20_000, interval: 50 });

/** Nothing in the console, and nothing that the page's policy blocked. */
export async function expectQuiet(host: HostPage): Promise<void> {
  expect([...host.messages, ...(await host.violations())]).toEqual([]);
}

/** Wins each game by real input, and expects one `win` from each. */
export async function expectWins(
  host: HostPage,
  tags: readonly string[],
  frame = host.page.mainFrame(),
): Promise<void> {
  for (const tag of tags) await winGame(await findGame(frame, tag));
  expect((await host.events('win', frame)).map(({ tag }) => tag)).toEqual(tags);
}

export const snapshotOf = (game: GameHandle) =>
  game.evaluate(({ board, status }) => ({ board, status }));
