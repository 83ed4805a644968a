// Faults of rules that other web games have shipped. Those of pages and input are with their topics.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import {
  clickCell,
  easyGame,
  findGame,
  findPainted,
  findPart,
  makePicture,
  pickFromMenu,
  readBoard,
  readStatus,
} from '../support/host.js';
import { eventually, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

it('deals only shuffles that can be solved', async () => {
  const { page } = await hosts.open('<slide-puzzle size="4"></slide-puzzle>');
  const layouts = await (
    await findGame(page, 'slide-puzzle')
  ).evaluate((puzzle) =>
    Array.from({ length: 100 }, () => {
      puzzle.restart();
      return puzzle.board.tiles;
    }),
  );
  const isSolvable = (tiles: number[]) => {
    const inversions = tiles.flatMap((tile, at) =>
      tiles.slice(at).filter((next) => next && next < tile),
    );
    return (inversions.length + (tiles.indexOf(0) >> 2)) % 2 === 1;
  };
  expect(layouts.filter((tiles) => !isSolvable(tiles))).toEqual([]);
  expect(new Set(layouts.map(String)).size).toBe(100);
});

it('never drops food on the snake, and a full board wins', async () => {
  const host = await hosts.open('<snake-game size="6" speed="0"></snake-game>');
  const game = await findGame(host.page, 'snake-game');
  const overlaps = await game.evaluate((snake) => {
    let found = 0;
    for (let step = 0; step < 2000 && snake.status !== 'over'; step++) {
      // A round trip through every cell: to and fro along the rows, and home up the first column.
      const [{ x, y }] = snake.board.body;
      if (x === 0) snake.turn(y ? 'up' : 'right');
      else if (y % 2) snake.turn(x > 1 || y === 5 ? 'left' : 'down');
      else snake.turn(x < 5 ? 'right' : 'down');
      const { body, food } = snake.board;
      found += food.filter((one) =>
        body.some((cell) => cell.x === one.x && cell.y === one.y),
      ).length;
    }
    return found;
  });
  expect(overlaps).toBe(0);
  expect((await readBoard(game)).body).toHaveLength(36);
  expect(await host.events('win')).toHaveLength(1);
});

it('does not count a click on a stone', async () => {
  const host = await hosts.open(easyGame('gomoku-board'));
  const game = await findGame(host.page, 'gomoku-board');
  await clickCell(game, { x: 2, y: 2 });
  const before = await readBoard(game);
  await clickCell(game, { x: 2, y: 2 });
  expect(await readBoard(game)).toEqual(before);
  expect(await host.events('gamemove')).toHaveLength(1);
});

it('does not let the computer play on after five', async () => {
  const position = 'a15 a1 b15 c1 c15 e1 d15 g1';
  const host = await hosts.open(
    `<gomoku-board opponent="white" position="${position}"></gomoku-board>`,
  );
  const game = await findGame(host.page, 'gomoku-board');
  await clickCell(game, { x: 4, y: 0 });
  expect(await readStatus(game)).toBe('over');
  await sleep(1000);
  expect((await readBoard(game)).stones).toHaveLength(9);
  expect(await host.events('win')).toHaveLength(1);
});

it('numbers tiles of plain sky that it may not read, if the player asks', async () => {
  const body = await makePicture(hosts.browser, { width: 90, height: 90, bands: ['skyblue'] });
  const image = hosts.other.route('/sky.png', { body });
  const { page } = await hosts.open(easyGame('slide-puzzle', `image="${image}" borders="off"`));
  const game = await findPainted(page, 'slide-puzzle');
  const { x, y } = (await (await findPart(game, 'board')).boundingBox())!;
  const tile = (left: number) =>
    page.screenshot({ clip: { x: x + left, y, width: 60, height: 60 }, encoding: 'base64' });
  const areAlike = async () => (await tile(120)) === (await tile(240));
  await eventually(areAlike).toBe(true);
  await pickFromMenu(game, 'Numbers');
  await page.keyboard.press('Escape');
  await eventually(areAlike).toBe(false);
});
