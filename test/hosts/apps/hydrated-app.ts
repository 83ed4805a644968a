// The React and the Vue app are the same app, so they pass the same tests.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { build, type InlineConfig, type PluginOption } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { promptOf } from '../../support/blogs/reader.js';
import {
  findGame,
  type HostPage,
  type HostServer,
  htmlPage,
  launchChromium,
  openPage,
  readBoard,
  startServer,
  winGame,
} from '../../support/host.js';
import { eventually } from '../../support/host/suite.js';
import { run } from '../package/run.js';

export const appFolder = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** Builds the app's client into `outDir`, and returns the HTML that its server renders in Node. */
async function buildApp(name: string, plugins: PluginOption[], outDir: string): Promise<string> {
  const config = (entry: string, ssr: boolean): InlineConfig => ({
    root: appFolder(name),
    configFile: false,
    logLevel: 'error',
    plugins,
    // Only development builds warn of a hydration mismatch.
    define: { 'process.env.NODE_ENV': '"development"' },
    // Lit's development build always warns.
    resolve: { conditions: ['browser'] },
    ssr: { noExternal: true },
    build: {
      ssr,
      outDir,
      emptyOutDir: false,
      minify: false,
      rolldownOptions: {
        input: join(appFolder(name), entry),
        output: { entryFileNames: ssr ? 'server.mjs' : 'client.js' },
      },
    },
  });
  await build(config('client', false));
  await build(config('server', true));
  const server = pathToFileURL(join(outDir, 'server.mjs'));
  const script = `import { render } from '${server}'; process.stdout.write(await render());`;
  return run(outDir, 'node', '--input-type=module', '-e', script);
}

const complaints = ({ messages, errors }: HostPage) => [
  ...messages.filter((message) => /^(warn|error)/.test(message)),
  ...errors,
];

export function testHydratedApp(name: string, plugins: PluginOption[] = []): void {
  let outDir: string;
  let html: string;
  let browser: Browser;
  let server: HostServer;

  beforeAll(async () => {
    outDir = await mkdtemp(join(tmpdir(), `parlor-${name}-`));
    html = await buildApp(name, plugins, outDir);
    browser = await launchChromium();
    server = await startServer(outDir);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
    await rm(outDir, { recursive: true, force: true });
  });

  async function hydrate(serverHtml = html) {
    const head = '<script type="module" src="/client.js"></script>';
    const url = server.route('/', htmlPage(`<div id="app">${serverHtml}</div>`, head));
    const host = await openPage(browser, url);
    onTestFinished(() => host.close());
    // React hydrates in a task of its own.
    await host.page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    const wins = () => host.page.$eval('output', (output) => output.textContent);
    return { host, wins, puzzle: await findGame(host.page, 'slide-puzzle') };
  }

  test('the server renders the tag with its attributes', () => {
    expect(html).toMatch(/<slide-puzzle size="2" shuffle-moves="3" win-text="Found">/);
  });

  test('a hydrated game has its attributes, and its win reaches the app once', async () => {
    const { host, wins, puzzle } = await hydrate();
    expect(await readBoard(puzzle)).toMatchObject({ columns: 2, rows: 2 });
    const moves = await winGame(puzzle);
    await eventually(wins).toBe(`slide-puzzle in ${moves}`);
    expect(await promptOf(puzzle)).toContain('Found');
    expect(complaints(host)).toEqual([]);
  });

  test('a mismatch would be noticed', async () => {
    const { host } = await hydrate(html.replace('Grow', 'Shrink'));
    await eventually(() => complaints(host).join()).toMatch(/hydration/i);
  });

  test('state sets a property, another render keeps the game, and a ref has the methods', async () => {
    const { host, wins, puzzle } = await hydrate();
    const status = () => puzzle.evaluate((element) => element.status);
    await host.page.click('#grow');
    await eventually(() => readBoard(puzzle)).toMatchObject({ columns: 3 });
    expect(await puzzle.evaluate((element) => element.getAttribute('size'))).toBe('2');

    await winGame(puzzle);
    await eventually(wins).not.toBe('');
    expect(await status()).toBe('over');
    await host.page.click('#restart');
    await eventually(status).toBe('ready');
    expect(complaints(host)).toEqual([]);
  });

  test('a game that the client adds takes properties', async () => {
    const { host, wins } = await hydrate();
    await host.page.click('#snake');
    const snake = await findGame(host.page, 'snake-game');
    expect(await snake.evaluate((element) => element.getAttributeNames())).toEqual([]);
    expect(await readBoard(snake)).toMatchObject({ columns: 8, rows: 6 });
    const moves = await winGame(snake);
    await eventually(wins).toBe(`snake-game in ${moves}`);
    expect(await promptOf(snake)).toContain('Fed');
    expect(complaints(host)).toEqual([]);
  });
}
