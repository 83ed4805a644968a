// What the @web/test-runner configurations share.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { elementReporters } from '../../scripts/test-reports.js';
import { viewport } from './browsers.js';
import { freePort } from './free-port.js';

const tsconfig = fileURLToPath(new URL('../../tsconfig.json', import.meta.url));

/** The launcher shrinks the page to 800x600 just before it opens each test file; this undoes it. */
async function createPage({ context }) {
  const page = await context.newPage();
  const goto = page.goto.bind(page);
  page.goto = async (url) => {
    await page.setViewport(viewport);
    // The default of 30 s is too short for a first page on a busy machine.
    return goto(url, { timeout: 120_000 });
  };
  return page;
}

export const puppeteerLauncher = (launchOptions) =>
  chromeLauncher({ puppeteer, launchOptions, createPage });

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url), 'utf8');

/** As hundreds of separate modules, the source takes seconds to load for each test file. */
const bundled = (folder) =>
  buildSync({
    entryPoints: [fileURLToPath(new URL(`../../src/${folder}/index.ts`, import.meta.url))],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    ignoreAnnotations: true,
    sourcemap: 'inline',
    tsconfig,
    write: false,
  }).outputFiles[0].text;

/** Gives the tests this script where they import the index of a folder of src/. */
function scriptFor(folder, body) {
  // With `.js` in its address, the esbuild plugin would print it anew.
  const address = `/${folder}`;
  return {
    name: `script-for-${folder}`,
    resolveImport: ({ source }) =>
      source.endsWith(`/src/${folder}/index.js`) ? address : undefined,
    serve: ({ path }) => (path === address ? { body, type: 'js' } : undefined),
  };
}

/** The elements come from `scripts`, which are files of dist/, or else from their source. */
export const testRunnerConfig = async (browsers, scripts) => ({
  files: 'test/elements/**/*.test.ts',
  browsers,
  // Real keys go to the one page that has the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  // Given `localhost` or `127.0.0.1`, the runner listens on every interface. This is loopback too.
  hostname: '127.1',
  port: await freePort(),
  // Without the `development` condition, Lit resolves to the build that ships.
  nodeResolve: { exportConditions: ['production'] },
  plugins: [
    scriptFor('entries', scripts ? scripts.map(built).join('') : bundled('entries')),
    scriptFor('core', bundled('core')),
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig }),
  ],
  reporters: [defaultReporter(), ...elementReporters],
  testFramework: { config: { timeout: 20_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
});
