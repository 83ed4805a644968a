// The package as its users get it: installed into a project outside the checkout.
import { cp, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { EDITOR, TAGS } from '../../games.js';
import {
  findGame,
  htmlPage,
  launchChromium,
  openPage,
  startServer,
  winGame,
} from '../support/host.js';
import { gitUrlOf, installInto, pack, snapshotCheckout } from './package/install.js';
import { checkout, checkTypes, run } from './package/run.js';

/** An install from git first installs the build tools. */
const INSTALL_MILLISECONDS = 600_000;

let workspace: string;
let repository: string;
let browser: Browser;

beforeAll(async () => {
  workspace = await mkdtemp(join(tmpdir(), 'parlor-package-'));
  repository = join(workspace, 'repository');
  await snapshotCheckout(repository);
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await rm(workspace, { recursive: true, force: true });
});

const readJson = async (path: string) => JSON.parse(await readFile(path, 'utf8'));

/** Wins the page's game by real input, and returns the detail of its one `win`. */
async function winOnPage(root: string, tag: string, html?: string) {
  const server = await startServer(root);
  onTestFinished(() => server.close());
  const host = await openPage(browser, html ? server.route('/', html) : `${server.origin}/`);
  onTestFinished(() => host.close());
  const moves = await winGame(await findGame(host.page, tag));
  const wins = await host.events('win');
  expect(wins).toMatchObject([{ tag, detail: { moves } }]);
  expect([...host.errors, ...host.messages]).toEqual([]);
  return wins[0].detail;
}

describe.each([
  { origin: 'tarball', specify: pack },
  { origin: 'git', specify: gitUrlOf },
])('installed from $origin', ({ origin, specify }) => {
  let project: string;
  let installed: string;

  beforeAll(async () => {
    project = join(workspace, origin);
    installed = join(project, 'node_modules/parlor-games');
    await installInto(project, await specify(repository));
  }, INSTALL_MILLISECONDS);

  /** Evaluates an expression in Node, in the project. */
  async function inNode(expression: string) {
    const script = `console.log(JSON.stringify(${expression}))`;
    return JSON.parse(await run(project, 'node', '--input-type=module', '-e', script));
  }

  test('the script plays in a page, and core verifies the win in Node', async () => {
    const script = await inNode(`import.meta.resolve('parlor-games/dist/parlor.js')`);
    await cp(new URL(script), join(project, 'site/parlor.js'));
    const html = htmlPage('<slide-puzzle seed="gift" shuffle-moves="4"></slide-puzzle>');
    const detail = await winOnPage(join(project, 'site'), 'slide-puzzle', html);

    const verdict = await inNode(`(await import('parlor-games/core')).verify('${detail.record}')`);
    expect(verdict).toMatchObject({ result: 'win', seed: 'gift', moves: detail.moves });
  });

  test('a Vite app bundles one game without the other two', async () => {
    await run(
      project,
      'node',
      join(checkout, 'node_modules/vite/bin/vite.js'),
      'build',
      '--sourcemap',
    );
    const assets = join(project, 'dist/assets');
    const [map] = (await readdir(assets)).filter((name) => name.endsWith('.js.map'));
    const { sources }: { sources: string[] } = await readJson(join(assets, map));
    const modules = sources.map((path) => path.split('node_modules/').at(-1)!);
    expect(modules).toContain('parlor-games/dist/esm/core/snake/snake.js');
    expect(modules).toContain('lit-html/lit-html.js');
    expect(modules.filter((id) => /puzzle|gomoku/.test(id))).toEqual([]);
    await winOnPage(join(project, 'dist'), 'snake-game');
  });

  test('each entry imports in Node, and exports its classes alone', async () => {
    const namesIn = (entry: string) => inNode(`Object.keys(await import('parlor-games${entry}'))`);
    const classes = await namesIn('');
    expect(classes).toEqual(['GomokuBoard', 'SlidePuzzle', 'SnakeGame']);
    expect((await Promise.all(TAGS.map((tag) => namesIn(`/${tag}`)))).flat().sort()).toEqual(
      classes,
    );
    expect(await namesIn('/core')).toEqual(['Gomoku', 'Puzzle', 'Snake', 'verify']);
    for (const internal of ['/dist/esm/core/grid.js', '/core/grid', '/elements/base/define']) {
      await expect(namesIn(internal)).rejects.toThrow('PATH_NOT_EXPORTED');
    }
  });

  test('core needs no other package', async () => {
    const bare = join(workspace, `${origin}-bare`);
    await cp(installed, join(bare, 'node_modules/parlor-games'), { recursive: true });
    const load = (entry: string) => run(bare, 'node', '-e', `import('${entry}')`);
    await load('parlor-games/core');
    await expect(load('parlor-games')).rejects.toThrow(`Cannot find package 'lit'`);
  });

  test('it holds the built files and no others, and publint finds nothing', async () => {
    expect((await readdir(installed)).filter((name) => name !== 'README.md')).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'custom-elements.json',
      'dist',
      'package.json',
    ]);
    expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
  });

  // The rest does not depend on the way of installing.
  if (origin !== 'tarball') return;

  test('the types take right code and refuse wrong code, core without the DOM', async () => {
    expect(await checkTypes(join(project, 'tsconfig.json'))).toBe('');
    expect(await checkTypes(join(project, 'tsconfig.core.json'))).toBe('');
  });

  test('the manifest and the editor data name what each element really has', async () => {
    const { modules } = await readJson(join(installed, 'custom-elements.json'));
    const { tags } = await readJson(join(installed, 'dist/html-custom-data.json'));
    const namesOf = (items: { name: string }[]) => items.map(({ name }) => name).sort();
    expect(namesOf(tags)).toEqual([...TAGS, EDITOR].sort());

    const server = await startServer(join(installed, 'dist'));
    onTestFinished(() => server.close());
    const host = await openPage(browser, server.route('/', htmlPage('')));
    onTestFinished(() => host.close());

    expect(namesOf(modules.at(-1).declarations[0].attributes)).toEqual(['rules', 'size', 'value']);
    for (const [index, tag] of TAGS.entries()) {
      const [{ attributes, members }] = modules[index].declarations;
      const { observed, missing } = await host.page.evaluate(
        (name, memberNames) => {
          const element = document.createElement(name);
          return {
            observed: Reflect.get(element.constructor, 'observedAttributes').toSorted(),
            missing: memberNames.filter((member) => !(member in element)),
          };
        },
        tag,
        namesOf(members),
      );
      expect(namesOf(attributes)).toEqual(observed);
      expect(namesOf(tags[index].attributes)).toEqual(observed);
      expect(missing).toEqual([]);
      expect(namesOf(members)).toContain('restart');
      expect(namesOf(members)).not.toContain('connectedCallback');
    }
  });
});
