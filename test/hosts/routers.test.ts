// Pages that change without a load. test/core/earned.test.ts has the rules behind these.
import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import {
  clickCell,
  easyGame,
  findPainted,
  makeMove,
  pressButton,
  readBoard,
  readStatus,
  readStore,
  visibleText,
  winGame,
} from '../support/host.js';
import { eventually, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const TAG = 'slide-puzzle';
const post = (code: string, persist = 'persist') => easyGame(TAG, `${persist} win-code="${code}"`);
const textOf = async (page: Page) => visibleText(await findPainted(page, TAG));

/** Each runs in the page. */
const ROUTERS = {
  'inserts the page, and then changes the address': async (markup: string, path: string) => {
    document.body.innerHTML = markup;
    await new Promise((resolve) => setTimeout(resolve, 20));
    history.pushState(null, '', path);
  },
  'keeps the element, and changes its attributes': (markup: string, path: string) => {
    history.pushState(null, '', path);
    const [, code] = /win-code="(\w+)"/.exec(markup)!;
    document.querySelector('slide-puzzle')!.setAttribute('win-code', code);
  },
};

it.each(Object.entries(ROUTERS))("a router that %s keeps each post's game", async (_, go) => {
  const [one, two] = ['one', 'two'].map((path) =>
    hosts.publish(post(path.toUpperCase()), { path: `/${path}` }),
  );
  const { page } = await hosts.visit(two);
  await makeMove(await findPainted(page, TAG));
  await page.goto(one);
  await winGame(await findPainted(page, TAG));
  await page.evaluate(go, post('TWO'), '/two');
  await eventually(async () => readStatus(await findPainted(page, TAG))).toBe('playing');
  expect(await textOf(page)).not.toMatch(/ONE|TWO/);
  await clickCell(await findPainted(page, TAG), { x: 0, y: 1 });
  await page.reload();
  expect((await readBoard(await findPainted(page, TAG))).moves).toBe(2);
  await page.goto(one);
  expect(await textOf(page)).toContain('ONE');
});

it('a hash route is a page of its own, but a slide or an anchor is not', async () => {
  const url = hosts.publish(`<section></section><section id="quiz">${post('SAME')}</section>`);
  const { page } = await hosts.visit(`${url}#/one`);
  const statusAt = async (hash: string) => {
    await page.goto(url + hash);
    await page.reload();
    return readStatus(await findPainted(page, TAG));
  };
  await winGame(await findPainted(page, TAG));
  expect([await statusAt('#/one?id=top'), await statusAt('#/two')]).toEqual(['over', 'ready']);
  await statusAt('#/');
  await makeMove(await findPainted(page, TAG));
  for (const hash of ['#/1', '#/quiz', '#top']) expect(await statusAt(hash), hash).toBe('playing');
});

it('persist="yes" is on for one page, and "no" is off', async () => {
  const { page } = await hosts.open(post('A', 'persist="no"'), { path: '/no' });
  await makeMove(await findPainted(page, TAG));
  await page.goto(hosts.publish(post('A', 'persist="yes"'), { path: '/yes' }));
  await makeMove(await findPainted(page, TAG));
  expect(Object.keys(await readStore(page))).toEqual([`parlor:2:${TAG}:/yes`]);
});

it("a link's deal pays nothing, and leads to a game that does and whose link pays too", async () => {
  const url = hosts.publish('<slide-puzzle size="2" win-code="MISO"></slide-puzzle>');
  const host = await hosts.visit(`${url}?slide-puzzle-0=5z2h`);
  const game = await findPainted(host.page, TAG);
  expect(await visibleText(game)).toContain('wins no prize');
  await winGame(game);
  expect(await visibleText(game)).not.toContain('MISO');
  await game.focus();
  await game.evaluate((element) => element.restart());
  await winGame(game);
  expect(await visibleText(game)).toContain('MISO');
  expect((await host.events('win')).map(({ detail }) => detail.shared)).toEqual([true, false]);
  await host.page.evaluate('navigator.share = async (data) => void (window.shared = data)');
  await pressButton(game, 'Share');
  const link = new URL((await host.page.evaluate('shared.url')) as string);
  expect([...link.searchParams.keys()]).toEqual(['slide-puzzle-0-beat']);
  const friend = await findPainted((await hosts.visit(link.href)).page, TAG);
  await winGame(friend);
  expect(await visibleText(friend)).toContain('MISO');
});
