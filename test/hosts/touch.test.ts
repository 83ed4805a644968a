// Real touches, through the browser's own gesture handling.
import { describe, expect, it } from 'vitest';
import {
  type Cell,
  cellCentre,
  easyGame,
  findButton,
  findPainted,
  findPart,
  holdTime,
  nextFrames,
  partText,
  readBoard,
  readStatus,
} from '../support/host.js';
import { eventually, PHONE, PHONE_HEAD, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

async function onPhone(markup: string) {
  const host = await hosts.open(`${markup}<p style="height:3000px">`, {
    head: PHONE_HEAD,
    prepare: (page) => page.setViewport(PHONE),
  });
  const { page } = host;
  const game = await findPainted(page, 'body > *');
  // The compositor learns where touches may scroll only with a frame.
  await nextFrames(page);

  /** Puts a finger on a cell, and moves it by each leg in turn, in pixels. */
  async function stroke(from: Cell, ...legs: [across: number, down: number][]) {
    let { x, y } = await cellCentre(game, from);
    const finger = await page.touchscreen.touchStart(x, y);
    for (const [across, down] of legs) {
      for (let step = 0; step < 5; step++) {
        x += across / 5;
        y += down / 5;
        await finger.move(x, y);
      }
    }
    await finger.end();
  }
  const scrolled = () => page.evaluate(() => scrollY);
  return { host, page, game, stroke, scrolled, tap: (cell: Cell) => stroke(cell) };
}

describe('the puzzle', () => {
  const puzzle = easyGame('slide-puzzle');

  it('is won by a drag and by taps, and a tap is one move', async () => {
    const { host, stroke, tap, scrolled } = await onPhone(puzzle);
    await stroke({ x: 0, y: 2 }, [0, -80]);
    await eventually(() => host.events('gamemove')).toHaveLength(1);
    expect(await scrolled()).toBe(0);
    await tap({ x: 1, y: 2 });
    await tap({ x: 2, y: 2 });
    await eventually(() => host.events('win')).toMatchObject([{ detail: { moves: 3 } }]);
  });

  it('springs back from a short drag', async () => {
    const { page, game, stroke } = await onPhone(puzzle);
    // Further than a tap slips, and less than it takes to slide.
    await stroke({ x: 0, y: 2 }, [0, -38]);
    await nextFrames(page);
    expect((await readBoard(game)).moves).toBe(0);
  });

  it('makes no move of a tap that closes the menu', async () => {
    const { game, tap } = await onPhone(puzzle);
    await (await findButton(game, 'Menu')).tap();
    await eventually(() => partText(game, 'menu')).toContain('Sound');
    await tap({ x: -0.3, y: 2 });
    await eventually(() => partText(game, 'menu')).toBe('');
    expect((await readBoard(game)).moves).toBe(0);
  });

  it('lets the page scroll from a tile that cannot move', async () => {
    const { game, stroke, scrolled } = await onPhone(puzzle);
    await stroke({ x: 2, y: 2 }, [0, -150]);
    await eventually(scrolled).toBeGreaterThan(50);
    expect((await readBoard(game)).moves).toBe(0);
  });
});

describe('gomoku', () => {
  const board = '<gomoku-board size="19"></gomoku-board>';

  it('aims with the first tap, aims anew elsewhere, and places with the second', async () => {
    const { game, tap } = await onPhone(board);
    await tap({ x: 3, y: 3 });
    await eventually(() => partText(game, 'prompt')).toContain('d16');
    await tap({ x: 4, y: 3 });
    await eventually(() => partText(game, 'prompt')).toContain('e16');
    expect((await readBoard(game)).stones).toEqual([]);
    await tap({ x: 4, y: 3 });
    await eventually(async () => (await readBoard(game)).stones).toMatchObject([{ x: 4, y: 3 }]);
  });

  it('places with one tap where the points are as large as a finger', async () => {
    const { game, tap } = await onPhone('<gomoku-board size="5"></gomoku-board>');
    await tap({ x: 1, y: 2 });
    await eventually(async () => (await readBoard(game)).stones).toMatchObject([{ x: 1, y: 2 }]);
  });

  it.each([19, 5])('lets the page scroll over a board of %i, and places nothing', async (size) => {
    const { game, stroke, scrolled } = await onPhone(
      `<gomoku-board size="${size}"></gomoku-board>`,
    );
    await stroke({ x: 2, y: size - 1 }, [0, -150]);
    await eventually(scrolled).toBeGreaterThan(50);
    expect((await readBoard(game)).stones).toEqual([]);
  });
});

describe('the snake', () => {
  const snake = '<snake-game seed="host" size="20"></snake-game>';
  const middle = { x: 10, y: 14 };

  it('lets the page scroll until it plays', async () => {
    const { game, stroke, scrolled } = await onPhone(snake);
    await stroke(middle, [0, -150]);
    await eventually(scrolled).toBeGreaterThan(50);
    expect(await readStatus(game)).toBe('ready');
  });

  it('starts at a tap, and then turns by swipes that do not move the page', async () => {
    const { host, page, game, stroke, tap, scrolled } = await onPhone(
      easyGame('snake-game', 'size="20"'),
    );
    await tap(middle);
    await eventually(() => readStatus(game)).toBe('playing');
    await nextFrames(page);
    await stroke(middle, [0, 60]);
    await stroke(middle, [60, 0], [0, -100]);
    const directions = async () =>
      (await host.events('gamemove')).map(({ detail }) => detail.direction);
    await eventually(directions).toEqual(['down', 'right', 'up']);
    expect(await scrolled()).toBe(0);
  });

  it('lets the page scroll again when it is over', async () => {
    const { page, game, stroke, scrolled } = await onPhone(easyGame('snake-game', 'size="20"'));
    await game.evaluate((element) => [1, 2, 3].map(() => element.turn('up')));
    expect(await readStatus(game)).toBe('over');
    await nextFrames(page);
    await stroke(middle, [0, -150]);
    await eventually(scrolled).toBeGreaterThan(50);
  });

  it('takes one step for each tap on the pad', async () => {
    const { host, page, game, tap } = await onPhone(easyGame('snake-game'));
    await tap({ x: 1, y: 1 });
    const names = ['Down', 'Left', 'Down', 'Right', 'Right', 'Up'];
    for (const name of names) await (await findButton(game, name)).tap();
    await nextFrames(page);
    const directions = (await host.events('gamemove')).map(({ detail }) => detail.direction);
    expect(directions).toEqual(names.map((name) => name.toLowerCase()));
  });

  it('starts at a swipe across, and is then steered from a cross-shaped pad', async () => {
    const { page, game, stroke } = await onPhone(snake);
    const advance = await holdTime(page);
    await stroke(middle, [60, 0]);
    await eventually(() => readStatus(game)).toBe('playing');
    const keys = await Promise.all(
      ['Up', 'Left', 'Right', 'Down'].map((name) => findButton(game, name)),
    );
    const [up, left, right, down] = await Promise.all(keys.map((key) => key.boundingBox()));
    expect([up.x, left.y]).toEqual([down.x, right.y]);
    expect([left.x < up.x, up.x < right.x, up.y < left.y, left.y < down.y]).not.toContain(false);
    expect(Math.min(up.width, up.height)).toBeGreaterThanOrEqual(44);
    await keys[3].tap();
    await advance(260);
    await keys[1].tap();
    await advance(125);
    expect((await readBoard(game)).body[0]).toEqual({ x: 6, y: 4 });
  });

  it('pauses for the menu, and when the phone is turned', async () => {
    const { page, game, tap } = await onPhone(easyGame('snake-game'));
    await tap({ x: 1, y: 1 });
    await (await findButton(game, 'Menu')).tap();
    expect(await readStatus(game)).toBe('paused');
    await (await findButton(game, 'Continue')).tap();
    await eventually(() => readStatus(game)).toBe('playing');
    await page.setViewport({ ...PHONE, width: 640, height: 320, isLandscape: true });
    await eventually(() => readStatus(game)).toBe('paused');
  });

  it('keeps Play again out of reach of a late tap on the pad', async () => {
    const { page, game } = await onPhone('<snake-game speed="0"></snake-game>');
    const advance = await holdTime(page);
    await game.evaluate((element) => {
      while (element.board.body[0].y) element.turn('up');
    });
    await (await findButton(game, 'Up')).tap();
    const again = await findButton(game, 'Play again');
    await again.tap();
    expect(await readStatus(game)).toBe('over');
    await advance(800);
    await again.tap();
    await eventually(() => readStatus(game)).toBe('playing');
  });

  it('shows no pad beside a mouse', async () => {
    const { page } = await hosts.open(snake);
    expect(await (await findPart(await findPainted(page, 'snake-game'), 'pad')).isVisible()).toBe(
      false,
    );
  });
});
