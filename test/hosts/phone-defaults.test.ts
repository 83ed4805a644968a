// The smaller boards of a phone, and the snake's choices.
import type { Page, Viewport } from 'puppeteer-core';
import { expect, it } from 'vitest';
import { article, DEFAULT_RESERVATIONS, layoutShift } from '../../bench/browser/counts.js';
import {
  findButton,
  findDeep,
  findGame,
  findPainted,
  type GameHandle,
  holdTime,
  partText,
  pressButton,
  readBoard,
  readStatus,
} from '../support/host.js';
import { eventually, expectQuiet, PHONE, PHONE_HEAD, useHosts } from '../support/host/suite.js';

declare const shared: ShareData;
declare const pitches: number[];

const hosts = useHosts();
const TABLET = { ...PHONE, width: 560, height: 900 };
const BOTH = 'snake-game, gomoku-board';

const open = (markup: string, screen: Viewport = PHONE, head = PHONE_HEAD) =>
  hosts.open(markup, { head, prepare: (page) => page.setViewport(screen) });

async function columnsIn(page: Page) {
  await findGame(page, BOTH);
  return page.$$eval(BOTH, (games) => games.map((game) => game.board.columns));
}

async function choose(game: GameHandle, name: string, value: string) {
  await pressButton(game, 'Menu');
  await (await findDeep(game, `>>> select[name=${name}]`)).select(value);
  await game.frame.page().keyboard.press('Escape');
}

const crash = (game: GameHandle) =>
  game.evaluate((snake) => {
    while (snake.status !== 'over') if (!snake.turn('up')) snake.turn('left');
  });

const eatOne = (game: GameHandle) =>
  game.evaluate((snake) => {
    const { score } = snake.board;
    while (snake.board.score === score && snake.status !== 'over') {
      const [[head], [food]] = [snake.board.body, snake.board.food];
      const across = food.x !== head.x && snake.turn(food.x > head.x ? 'right' : 'left');
      if (!across && !snake.turn(food.y < head.y ? 'up' : 'down')) snake.turn('left');
    }
  });

it('gives a phone the smaller board, unless the author needs the other', async () => {
  const games = {
    '<snake-game></snake-game>': 20,
    '<snake-game controls="none"></snake-game>': 20,
    '<snake-game size="40x30"></snake-game>': 40,
    '<snake-game seed="daily"></snake-game>': 40,
    '<snake-game win-code="A"></snake-game>': 40,
    '<snake-game obstacles="100"></snake-game>': 40,
    '<gomoku-board opponent></gomoku-board>': 15,
    '<gomoku-board readonly></gomoku-board>': 19,
    '<gomoku-board marks="A:r19"></gomoku-board>': 19,
    '<gomoku-board rules="casual" position="h8"></gomoku-board>': 19,
  };
  const host = await open(Object.keys(games).join(''));
  expect(await columnsIn(host.page)).toEqual(Object.values(games));
  await expectQuiet(host);
  await host.page.$eval(BOTH, (snake) => snake.setAttribute('win-code', 'LATE'));
  expect((await columnsIn(host.page))[0]).toBe(40);
});

it.each([
  ['snake-game', 20],
  ['gomoku-board', 15],
])('shifts nothing round a <%s> on a phone', async (tag, columns) => {
  const markup = article(`<${tag} style="${DEFAULT_RESERVATIONS[tag]}"></${tag}>`);
  const { page } = await open(markup, PHONE, '<meta name="viewport" content="width=device-width">');
  expect(await layoutShift(page, tag)).toBe(0);
  expect(await columnsIn(page)).toEqual([columns]);
});

it('keeps the size of a stored game and of a link that names none', async () => {
  const markup = '<snake-game speed="0" persist></snake-game><gomoku-board persist></gomoku-board>';
  const { page } = await open(markup, TABLET);
  const url = page.url();
  expect(await columnsIn(page)).toEqual([40, 19]);
  await page.$eval('snake-game', (snake) => snake.turn('down'));
  await page.$eval('gomoku-board', (board) => board.place('r17'));
  await page.setViewport(PHONE);
  await page.reload();
  expect(await columnsIn(page)).toEqual([40, 19]);
  await page.$$eval(BOTH, (games) => games.forEach((game) => game.restart()));
  expect(await columnsIn(page)).toEqual([20, 15]);
  await page.goto(`${url}?snake-game-0=abc&gomoku-board-0=abc`);
  expect(await columnsIn(page)).toEqual([40, 19]);
});

it("keeps a best for each variant, and carries a phone's game to a larger screen", async () => {
  const { page } = await open('<snake-game speed="0"></snake-game>');
  await page.evaluate(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
  const game = await findPainted(page, 'snake-game');
  await eatOne(game);
  await eventually(() => partText(game, 'toolbar')).toMatch(/^Score\s+1\s+Best\s+1/);
  await choose(game, 'variant', 'rocks');
  expect(await partText(game, 'toolbar')).toMatch(/Best\s+0/);
  const board = await readBoard(game);
  expect([board.columns, board.obstacles.length]).toEqual([20, 16]);
  await crash(game);
  await pressButton(game, 'Share');
  const link = await page.evaluate(() => shared.url);
  const friend = await hosts.visit(link, (page) => page.setViewport(TABLET));
  expect(await readBoard(await findGame(friend.page, 'snake-game'))).toEqual(board);
});

it('cheers a new best once, and has a sound for a bite and another for a crash', async () => {
  const { page } = await open(
    '<snake-game speed="0" size="20x15" seed="apple" sound></snake-game>',
  );
  const game = await findPainted(page, 'snake-game');
  await page.evaluate(() => {
    Object.assign(window, { pitches: [] });
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value) pitches.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  await (await findButton(game, 'Start')).tap();
  const firstPitch = () => page.evaluate(() => pitches.splice(0)[0]);
  const cheers = () => game.$eval('>>> .cheer', (cheer) => cheer.getAnimations().length);
  const advance = await holdTime(page);
  const heard = [];
  for (const act of [eatOne, crash, eatOne, eatOne, eatOne]) {
    if ((await readStatus(game)) === 'over') await game.evaluate((snake) => snake.restart());
    await advance(100);
    await act(game);
    heard.push(await firstPitch());
    if (heard.length === 4) expect(await cheers()).toBe(1);
  }
  expect(heard).toEqual([520, 190, 520, 784, 520]);
});

it('counts in after Play again, and then runs', async () => {
  const { page } = await open('<snake-game></snake-game>');
  const game = await findPainted(page, 'snake-game');
  const advance = await holdTime(page);
  await game.evaluate((snake) => snake.start());
  await advance(4000);
  await game.$eval('>>> [part=action]', (again) => again.click());
  expect([await readStatus(game), await partText(game, 'cover')]).toEqual(['playing', '3']);
  await advance(1000);
  expect((await readBoard(game)).body[0].x).toBe(7);
  await advance(130);
  expect((await readBoard(game)).body[0].x).toBe(8);
});
