// The page round a game: its styles, its layout and its scripts.
import { describe, expect, it } from 'vitest';
import {
  canvasPixels,
  cellCentre,
  clickCell,
  easyGame,
  findButton,
  findGame,
  findPainted,
  findPart,
  greatestDifference,
  makeMove,
  nextFrames,
  partBox,
  pressButton,
  readBoard,
  readStatus,
  TAGS,
  winGame,
} from '../support/host.js';
import {
  eventually,
  expectQuiet,
  expectWins,
  SCRIPT,
  snapshotOf,
  useHosts,
} from '../support/host/suite.js';

const hosts = useHosts();
const games = TAGS.map((tag) => easyGame(tag)).join('');

describe('all three can be won', () => {
  it.each([
    ['a parent scaled down', 'transform:scale(.6);transform-origin:0 0'],
    ['a parent scaled unevenly', 'transform:scale(1.3,.8);transform-origin:0 0'],
    ['a zoomed parent', 'zoom:1.25'],
    ['a parent that scrolls', 'height:800px;overflow:auto'],
    ['a flex row', 'display:flex'],
    ['a grid', 'display:grid;grid-template-columns:repeat(3,1fr);justify-items:center'],
    ['a parent that shrinks to fit', 'float:left'],
  ])('in %s', async (_, style) => {
    const host = await hosts.open(`<div style="${style}">${games}</div>`);
    await expectWins(host, TAGS);
    await expectQuiet(host);
  });

  it('in a right-to-left page, whose boards still run from the left', async () => {
    const host = await hosts.open(`<div dir="rtl">${games}</div>`);
    const puzzle = await findPainted(host.page, 'slide-puzzle');
    const places = await puzzle.$$eval('>>> [role=gridcell]', (cells) =>
      cells.slice(0, 3).map((cell) => cell.getBoundingClientRect().x),
    );
    expect(places[0]).toBeLessThan(places[2]);
    await expectWins(host, TAGS);
  });
});

describe.each(TAGS)('<%s>', (tag) => {
  it('looks the same to the pixel under hostile page CSS', async () => {
    const hostile = `<style>
      * { box-sizing: content-box; line-height: 3 !important; letter-spacing: 4px; font-size: 30px;
        text-transform: uppercase; text-align: center; white-space: pre; text-indent: 20px;
        word-spacing: 1em; font-weight: 900; font-style: italic; text-shadow: 2px 2px red }
      html { font-size: 16px }
      canvas { width: 100% !important; height: 50px !important; border: 5px solid }
      button, div, p, svg, b { display: inline !important; padding: 20px; background: red }
    </style>`;
    const look = async (head: string) => {
      const host = await hosts.open(easyGame(tag, 'seed="host"'), { head });
      const frame = await findPart(await findPainted(host.page, tag), 'frame');
      return { host, pixels: await frame.screenshot() };
    };
    const plain = await look(SCRIPT);
    const { host, pixels } = await look(SCRIPT + hostile);
    // A gradient is dithered, and not always alike.
    expect(await greatestDifference(host.page, [pixels, plain.pixels])).toBeLessThanOrEqual(1);
    await expectWins(host, [tag]);
  });

  it('neither submits a <form> nor adds to its data', async () => {
    const host = await hosts.open(
      `<form onsubmit="document.title='sent';return false">${easyGame(tag, 'controls="all"')}</form>`,
    );
    const game = await findGame(host.page, tag);
    await (await findButton(game, 'New game')).press('Enter');
    await pressButton(game, 'Menu');
    await host.page.keyboard.press('Escape');
    await winGame(game);
    await (await findPart(game, 'action')).click();
    expect(await readStatus(game)).toBe(tag === 'snake-game' ? 'playing' : 'ready');
    await game.evaluate((element) => element.focus());
    await host.page.keyboard.press('Enter');
    expect(await host.page.title()).toBe('Host');
    expect(await host.page.$eval('form', (form) => [...new FormData(form).keys()])).toEqual([]);
  });

  it('keeps its game through a move in the DOM', async () => {
    const host = await hosts.open(`${easyGame(tag)}<section></section>`);
    const game = await findPainted(host.page, tag);
    await makeMove(game);
    const [board, pixels] = [await readBoard(game), await canvasPixels(game)];
    await game.evaluate((element) => document.querySelector('section')!.append(element));
    expect(await readBoard(game)).toEqual(board);
    await game.evaluate((element) => element.remove());
    await nextFrames(host.page);
    await game.evaluate((element) => document.body.append(element));
    await eventually(() => canvasPixels(game)).toBe(pixels);
    expect(await readBoard(game)).toEqual(board);
    await expectWins(host, [tag]);
    expect(await host.events('gamestart')).toHaveLength(1);
  });

  it('paints and plays once its closed panel opens', async () => {
    const host = await hosts.open(`<div hidden>${easyGame(tag)}</div>`);
    const game = await findGame(host.page, tag);
    await nextFrames(host.page);
    expect(await canvasPixels(game)).toBe(0);
    await host.page.$eval('div', (panel) => {
      panel.hidden = false;
    });
    await findPainted(host.page, tag);
    await expectWins(host, [tag]);
  });

  it('keeps its game and its shape through a resize', async () => {
    const host = await hosts.open(easyGame(tag));
    // Upright before and after, as a window that turns pauses the snake.
    await host.page.setViewport({ width: 900, height: 1000 });
    const game = await findPainted(host.page, tag);
    await makeMove(game);
    const [before, pixels] = [await snapshotOf(game), await canvasPixels(game)];
    await host.page.setViewport({ width: 300, height: 700 });
    await eventually(() => canvasPixels(game)).toBeLessThan(pixels);
    const { width, height } = await partBox(game, 'board');
    expect(width).toBeLessThan(300);
    expect(width / height).toBeCloseTo(before.board.columns / before.board.rows, 2);
    expect(await snapshotOf(game)).toEqual(before);
    await expectWins(host, [tag]);
  });

  it('does not disturb its twin', async () => {
    const host = await hosts.open(easyGame(tag, 'id="one"') + easyGame(tag, 'id="two"'));
    const [one, two] = [await findGame(host.page, '#one'), await findGame(host.page, '#two')];
    const before = await snapshotOf(one);
    await winGame(two);
    expect(await snapshotOf(one)).toEqual(before);
    await winGame(one);
    expect((await host.events('win')).map(({ id }) => id)).toEqual(['two', 'one']);
  });
});

it('lands a click rightly after the page moves under a resting mouse', async () => {
  const host = await hosts.open(easyGame('gomoku-board'));
  const game = await findGame(host.page, 'gomoku-board');
  await clickCell(game, { x: 0, y: 0 });
  const { x, y } = await cellCentre(game, { x: 4, y: 4 });
  await host.page.mouse.move(x, y);
  await game.evaluate((element) => {
    element.style.margin = '112px 0 0 56px';
  });
  await host.page.mouse.down();
  await host.page.mouse.up();
  expect((await readBoard(game)).stones[1]).toMatchObject({ x: 3, y: 2 });
});
