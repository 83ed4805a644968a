// The release as its users get it: unpacked, and opened from disk with no server.
import { createHash } from 'node:crypto';
import { readdir, readFile, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { findDeep, findGame, hueAt, makePicture, visibleText, winPuzzle } from '../support/host.js';
import { eventually, expectQuiet, useHosts } from '../support/host/suite.js';
import { field, fill, saveFrom, upload } from '../support/site-builder.js';
import { type Site, textOf, unpack } from '../support/site.js';
import { snapshotCheckout } from './package/install.js';
import { checkout, run } from './package/run.js';

const hosts = useHosts();
const inRelease = (name = '') => join(hosts.folder, 'clone/release', name);
const open = (path: string) => hosts.visit(`${pathToFileURL(hosts.folder)}/${path}`);

beforeAll(async () => {
  const clone = join(hosts.folder, 'clone');
  await snapshotCheckout(clone);
  await symlink(join(checkout, 'node_modules'), join(clone, 'node_modules'), 'junction');
  // Not through `npm run`, whose set-up could install into the packages that are borrowed here.
  await run(clone, 'npx', 'tsx', 'scripts/release.ts');
  await unpack(await readFile(inRelease('parlor-site.zip')), hosts.folder);
}, 400_000);

it('has the package, the zips, and each script with its hash', async () => {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  const names = await readdir(inRelease(), { recursive: true });
  expect(names).toEqual(
    expect.arrayContaining([
      `parlor-games-${version}.tgz`,
      ...['parlor-wordpress.zip', 'parlor-hugo.zip', 'parlor.js', 'autoload.js', 'lang/de.js'],
    ]),
  );
  const hashes = {};
  for (const name of names.filter((name) => name.endsWith('.js'))) {
    const script = await readFile(inRelease(name));
    hashes[name] = `sha384-${createHash('sha384').update(script).digest('base64')}`;
  }
  expect(JSON.parse(await readFile(inRelease('integrity.json'), 'utf8'))).toEqual(hashes);
});

it('makes a game of the author’s picture in its builder, which is then won', async () => {
  const site = { browser: hosts.browser, scratch: hosts.folder } as Site;
  const builder = await open('parlor-site/builder.html#slide-puzzle');
  const { page } = builder;
  await page.waitForSelector('.snippet');
  await page.$$eval('details', (all) => all.forEach((one) => one.toggleAttribute('open', true)));
  const picture = await makePicture(hosts.browser, { width: 90, height: 90, bands: ['#00f'] });
  await upload(site, page, field('image'), { 'sea.png': picture });
  await fill(page, { tiles: '1 2 3 4 5 6 7 0 8', 'win-text': 'Made offline' });
  const zip = await saveFrom(site, page, 'button.download');
  await unpack(await readFile(zip), join(hosts.folder, 'game'));
  await expectQuiet(builder);

  const game = await findGame((await open('game/index.html')).page, 'slide-puzzle');
  await eventually(() => hueAt(game, { x: 1, y: 1 })).toBe('blue');
  await winPuzzle(game);
  await eventually(() => visibleText(game)).toContain('Made offline');
});

it('writes a lesson in its editor, and hands that to the builder', async () => {
  const host = await open('parlor-site/editor.html');
  const { page } = host;
  await (await findDeep(page, 'gomoku-editor >>> [role=gridcell][aria-label^="h8"]')).click();
  await eventually(() => textOf(page, 'pre')).toContain('B[hh]');
  await Promise.all([page.waitForNavigation(), page.click('::-p-text(Go on in the builder)')]);
  await page.waitForSelector('.snippet');
  expect(await textOf(page, '.snippet pre')).toContain('B[hh]');
  await expectQuiet(host);
});

it.each([
  ['index.html', '.log'],
  ['examples.html', '.recipe'],
  ['docs.html', 'article p img'],
  ['docs.html?page=diagrams', '.live gomoku-board'],
  ['docs.html?page=CHANGELOG', 'article #changelog'],
])('shows %s with nothing missing', async (path, selector) => {
  const host = await open(`parlor-site/${path}`);
  await (await findDeep(host.page, selector)).scrollIntoView();
  await host.page.waitForNetworkIdle({ idleTime: 200 });
  await expectQuiet(host);
});
