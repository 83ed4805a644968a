// What readers earn and share, in real tabs. test/core/persist*.test.ts has the many cases.
import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import {
  easyGame,
  findPainted,
  makeMove,
  pickFromMenu,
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
const prized = (prize: string, more = '') => easyGame(TAG, `persist win-text="${prize}" ${more}`);
const DAILY = '<slide-puzzle size="2" seed="daily" persist></slide-puzzle>';

async function go(page: Page, url: string, selector = TAG) {
  await page.goto(url);
  return findPainted(page, selector);
}

/** Sets the page's date, now and after every load. */
async function setClock(page: Page, time: string) {
  const script = `Date.now = () => ${Date.parse(time)}`;
  await page.evaluateOnNewDocument(script);
  await page.evaluate(script);
}

async function sharedBy(page: Page): Promise<ShareData> {
  await page.evaluate('navigator.share = async (data) => void (window.shared = data)');
  await pressButton(await findPainted(page, TAG), 'Share');
  return page.evaluate('shared');
}

it('an idle tab catches up with a win, and leaves it alone', async () => {
  const { page: idle } = await hosts.open(prized('MISO'));
  const game = await findPainted(idle, TAG);
  await makeMove(game);
  const other = await idle.browserContext().newPage();
  await winGame(await go(other, idle.url()));
  await idle.bringToFront();
  await eventually(() => readStatus(game)).toBe('over');
  expect(await visibleText(await go(idle, idle.url()))).toMatch(/Best\s+3[^]*MISO/);
});

it('a page that comes back from the cache catches up', async () => {
  const { page } = await hosts.open(prized('MISO'));
  const url = page.url();
  await makeMove(await findPainted(page, TAG));
  await winGame(await go(page, `${url}?utm_source=x`));
  await page.goBack();
  await eventually(() => page.$eval(TAG, (game) => game.status)).toBe('over');
});

it("a prize follows its element, and is no other post's", async () => {
  const url = hosts.publish(prized('MISO'));
  const { page } = await hosts.visit(`${url}?p=1`);
  await winGame(await findPainted(page, TAG));
  hosts.publish(prized('TOFU'));
  expect(await readStatus(await go(page, `${url}?p=2`))).toBe('ready');
  hosts.publish(prized('TOFU') + prized('MISO', 'id="named"'));
  expect(await visibleText(await go(page, `${url}?p=1`))).not.toContain('TOFU');
  expect(await visibleText(await findPainted(page, '#named'))).toContain('MISO');
});

it("a daily game keeps a streak, and its link is that day's game anywhere", async () => {
  const { page } = await hosts.open(DAILY, {
    prepare: (page) => setClock(page, '2027-03-01T12:00Z'),
  });
  await page.emulateTimezone('America/New_York');
  await winGame(await go(page, page.url()));
  await setClock(page, '2027-03-02T22:30Z');
  const game = await go(page, page.url());
  const board = await readBoard(game);
  await winGame(game);
  expect(await visibleText(game)).toMatch(/2 days in a row\s+Next game in 6 h 30 min/);
  await pickFromMenu(game, 'Statistics');
  expect(await visibleText(game)).toMatch(/Best streak\s+2/);
  const { text, url } = await sharedBy(page);
  expect(text).toMatch(/^Sliding puzzle, March 2 \(2 days in a row\): I solved it in/);

  const friend = await hosts.visit(url!, async (page) => {
    await page.emulateTimezone('Asia/Tokyo');
    await setClock(page, '2027-03-02T23:00Z');
  });
  const shared = await findPainted(friend.page, TAG);
  expect(await readBoard(shared)).toEqual(board);
  expect(await visibleText(shared)).toContain('March 2, 2027');
  await pressButton(shared, 'Today’s game');
  expect(await shared.evaluate((element) => element.save())).toContain('seed_2027-03-03');
});

it('New game can be taken back, and help says what it costs', async () => {
  const game = await findPainted((await hosts.open(easyGame(TAG))).page, TAG);
  await makeMove(game);
  await pressButton(game, 'New game');
  await pressButton(game, 'Bring back');
  expect((await readBoard(game)).moves).toBe(1);
  await pressButton(game, 'Undo');
  expect(await visibleText(game)).toContain('no best result');
});

it('a win that cannot be stored says so', async () => {
  const prepare = (page: Page) =>
    page.evaluateOnNewDocument('Storage.prototype.setItem = () => { throw Error("Full") }');
  const game = await findPainted((await hosts.open(prized('MISO'), { prepare })).page, TAG);
  await winGame(game);
  expect(await visibleText(game)).toMatch(/could not be saved/);
});

it('persist reads its words in any case', async () => {
  const { page } = await hosts.open('');
  for (const [value, keys] of Object.entries({ off: [], False: [], ON: [`parlor:2:${TAG}:/`] })) {
    await makeMove(await go(page, hosts.publish(easyGame(TAG, `persist="${value}"`))));
    expect(Object.keys(await readStore(page)), value).toEqual(keys);
  }
});
