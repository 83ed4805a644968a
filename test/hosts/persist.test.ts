import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import {
  clickCell,
  easyGame,
  findGame,
  findPainted,
  makeMove,
  partText,
  pressButton,
  readBoard,
  readStatus,
  readStore,
  TAGS,
  visibleText,
  winGame,
} from '../support/host.js';
import { eventually, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

async function reload(page: Page, selector: string) {
  await page.reload();
  return findPainted(page, selector);
}

describe.each(TAGS)('<%s>', (tag) => {
  const midGame = tag === 'snake-game' ? 'paused' : 'playing';

  it('stores nothing without persist', async () => {
    const { page } = await hosts.open(easyGame(tag));
    await winGame(await findGame(page, tag));
    expect(await readStatus(await reload(page, tag))).toBe('ready');
    expect(await readStore(page)).toEqual({});
  });

  it('brings back the game in progress, silently, and it can be won', async () => {
    const host = await hosts.open(easyGame(tag, 'persist'));
    const first = await findGame(host.page, tag);
    await makeMove(first);
    await eventually(() => first.evaluate((element) => element.elapsed)).toBeGreaterThan(1500);
    const board = await readBoard(first);
    const game = await reload(host.page, tag);
    expect([await readBoard(game), await readStatus(game)]).toEqual([board, midGame]);
    expect(await game.evaluate((element) => element.elapsed)).toBeGreaterThan(1500);
    expect(await host.events()).toEqual([]);
    await winGame(game);
    expect(await host.events('win')).toHaveLength(1);
  });

  it('shows a prize again only once it is won, without a second win', async () => {
    const host = await hosts.open(easyGame(tag, 'persist win-text="Code MISO"'));
    await makeMove(await findGame(host.page, tag));
    let game = await reload(host.page, tag);
    expect(await visibleText(game)).not.toContain('MISO');
    await winGame(game);
    game = await reload(host.page, tag);
    expect(await partText(game, 'prompt')).toContain('MISO');
    expect(await host.events()).toEqual([]);
  });

  it.each([
    ['places', 'persist', 'persist'],
    ['ids', 'persist id="a"', 'persist id="b"'],
    ['keys', 'persist="a"', 'persist="b"'],
  ])('keeps two elements apart by their %s', async (_, one, two) => {
    const { page } = await hosts.open(easyGame(tag, one) + easyGame(tag, two));
    await makeMove(await findGame(page, `${tag} + ${tag}`));
    expect(await readStatus(await reload(page, `${tag} + ${tag}`))).toBe(midGame);
    expect(await readStatus(await findGame(page, tag))).toBe('ready');
  });

  it.each([
    ['keeps two pages apart', 'persist id="game"', 'ready'],
    ['shares a game between pages under one key', 'persist="series"', midGame],
  ])('%s', async (_, attributes, status) => {
    const { page } = await hosts.open(easyGame(tag, attributes), { path: '/one' });
    await makeMove(await findGame(page, tag));
    await page.goto(hosts.publish(easyGame(tag, attributes), { path: '/two' }));
    expect(await readStatus(await findGame(page, tag))).toBe(status);
    await page.goto(`${hosts.server.origin}/one?from=feed#comments`);
    expect(await readStatus(await findGame(page, tag))).toBe(midGame);
  });
});

it('brings a running snake back paused, no earlier than where it was', async () => {
  const host = await hosts.open('<snake-game persist autofocus edges="wrap"></snake-game>');
  await findPainted(host.page, 'snake-game');
  await host.page.keyboard.press('Space');
  await eventually(async () => (await host.events('gamemove')).length).toBeGreaterThan(5);
  const game = await reload(host.page, 'snake-game');
  expect(await readStatus(game)).toBe('paused');
  await host.page.keyboard.press('Space');
  await eventually(() => host.events('gamemove')).not.toEqual([]);
  expect((await host.events('gamemove'))[0].detail.moves).toBeGreaterThan(6);
});

it('lets the computer answer a move that was made just before a reload', async () => {
  const { page } = await hosts.open(easyGame('gomoku-board', 'persist opponent="black"'));
  await clickCell(await findGame(page, 'gomoku-board'), { x: 4, y: 4 });
  const game = await reload(page, 'gomoku-board');
  await eventually(async () => (await readBoard(game)).stones).toHaveLength(2);
});

it.each([
  ['slide-puzzle', 3, 'tiles="1 2 0 3"'],
  ['snake-game', 2, 'size="20"'],
] as const)('keeps the best result of <%s> for those settings alone', async (tag, best, other) => {
  const { page } = await hosts.open(easyGame(tag, 'persist'));
  let game = await findGame(page, tag);
  await winGame(game);
  await pressButton(game, 'New game');
  const shown = new RegExp(`Best\\s+${best}`);
  expect(await partText(await reload(page, tag), 'toolbar')).toMatch(shown);

  await page.goto(hosts.publish(easyGame(tag, `persist ${other}`)));
  game = await findPainted(page, tag);
  expect(await partText(game, 'toolbar')).not.toMatch(shown);
  await pressButton(game, 'New game');
  await page.goto(hosts.publish(easyGame(tag, 'persist')));
  expect(await partText(await findPainted(page, tag), 'toolbar')).toMatch(shown);
});

it('drops a stored game when the author changes the set-up', async () => {
  const { page } = await hosts.open(easyGame('gomoku-board', 'persist'));
  await makeMove(await findGame(page, 'gomoku-board'));
  await page.goto(hosts.publish(easyGame('gomoku-board', 'persist size="11"')));
  expect(await readBoard(await findGame(page, 'gomoku-board'))).toMatchObject({
    columns: 11,
    stones: [],
  });
});
