// Share, and the links that it makes.
import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import {
  findGame,
  type GameHandle,
  makeMove,
  partText,
  pressButton,
  readBoard,
  readStatus,
  winGame,
} from '../support/host.js';
import { eventually, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const puzzle = (attributes = '') => `<slide-puzzle size="3x2" ${attributes}></slide-puzzle>`;
const snake = '<snake-game size="9" speed="0" target="1"></snake-game>';

declare const shared: ShareData | undefined;

/** Headless browsers have no share sheet. */
const standInForShareSheet = (page: Page) =>
  page.evaluateOnNewDocument(() => {
    Object.assign(window, { shared: undefined });
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });

/** A seed shows in the record, which is text. */
const seedOf = (game: GameHandle) =>
  game.evaluate((element) => /\.seed_([^.]*)/.exec(element.save())![1]);

async function winAndShare(body: string, selector: string) {
  const url = `${hosts.publish(body, { path: '/post' })}?page=2#game`;
  const { page } = await hosts.visit(url, standInForShareSheet);
  const game = await findGame(page, selector);
  const [board, seed] = [await readBoard(game), await seedOf(game)];
  const moves = await winGame(game);
  await pressButton(game, 'Share');
  const { text, url: link } = (await page.evaluate(() => shared))!;
  return { board, seed, moves, text, link: link! };
}

describe('a shared link', () => {
  it.each([
    ['its place', puzzle() + puzzle() + snake, 'slide-puzzle + slide-puzzle'],
    ['its id', puzzle() + puzzle('id="mine"') + snake, '#mine'],
    ['its game', puzzle() + snake, 'snake-game'],
  ])('is taken by one element alone, known by %s', async (_, body, selector) => {
    const { board, seed, link } = await winAndShare(body, selector);
    expect(link).toMatch(/\/post\?page=2&.*#game$/);
    const { page } = await hosts.visit(link);
    expect(await readBoard(await findGame(page, selector))).toEqual(board);
    const records = await page.$$eval('body > *', (games) =>
      games.map((game) => (game as unknown as { save(): string }).save()),
    );
    expect(records.filter((record) => record.includes(seed))).toHaveLength(1);
  });

  it('comes with a line of result', async () => {
    const { text, moves } = await winAndShare(puzzle(), 'slide-puzzle');
    expect(text).toBe(`Sliding puzzle: I solved it in ${moves} moves. Can you beat that?`);
  });

  it("cannot change the author's seed", async () => {
    const { link } = await winAndShare(puzzle(), 'slide-puzzle');
    hosts.publish(puzzle('seed="fixed"'), { path: '/post' });
    const { page } = await hosts.visit(link);
    expect(await seedOf(await findGame(page, 'slide-puzzle'))).toBe('fixed');
  });

  it('can change nothing but the seed', async () => {
    const { link, seed } = await winAndShare(puzzle(), 'slide-puzzle');
    const more = '&size=2&tiles=1+2+0+3&win-text=Gotcha&image=/cat.png';
    const { page } = await hosts.visit(
      link.replace(seed, encodeURIComponent(`x.size_2${more}`) + more),
    );
    const game = await findGame(page, 'slide-puzzle');
    expect(await readBoard(game)).toMatchObject({ columns: 3, rows: 2 });
    await winGame(game);
    expect(await partText(game, 'prompt')).not.toContain('Gotcha');
    expect(hosts.server.requests).not.toContain('/cat.png');
  });

  it('comes before a stored game, and its own game then survives a reload', async () => {
    const body = snake.replace('size', 'persist size').replace('target="1"', 'target="2"');
    const { link, board } = await winAndShare(body, 'snake-game');
    const { page } = await hosts.visit(`${hosts.server.origin}/post`);
    await makeMove(await findGame(page, 'snake-game'));
    await page.goto(link);
    const game = await findGame(page, 'snake-game');
    expect(await readBoard(game)).toEqual(board);
    await makeMove(game);
    await page.reload();
    expect(await readStatus(await findGame(page, 'snake-game'))).toBe('paused');
  });
});

describe('without a share sheet', () => {
  async function share(headers?: Record<string, string>) {
    const url = hosts.publish(puzzle(), { headers });
    const { page } = await hosts.visit(url, (page) =>
      page.evaluateOnNewDocument('delete Navigator.prototype.share'),
    );
    const game = await findGame(page, 'slide-puzzle');
    await winGame(game);
    await pressButton(game, 'Share');
    return { page, game, url };
  }

  it('the line and the link go to the clipboard', async () => {
    const { page, game, url } = await share();
    await eventually(() => partText(game, 'notice')).toContain('copied');
    await page.browserContext().overridePermissions(hosts.server.origin, ['clipboard-read']);
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain('I solved it');
    expect(copied).toContain(`${url}?`);
  });

  it('and without a clipboard, they are shown', async () => {
    const { game, url } = await share({ 'permissions-policy': 'clipboard-write=()' });
    await eventually(() => partText(game, 'notice')).toContain(`${url}?`);
  });
});
