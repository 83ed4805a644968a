// Nothing moves under a finger, the game in play is on the screen, and drags forgive a child.
import type { Page } from 'puppeteer-core';
import { describe, expect, it } from 'vitest';
import {
  cellCentre,
  easyGame,
  findButton,
  findPainted,
  findPart,
  type GameHandle,
  holdTime,
  nextFrames,
  partBox,
  readBoard,
  readStatus,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, PHONE_HEAD, useHosts } from '../support/host/suite.js';

declare const contexts: AudioContext[];

const hosts = useHosts();
const UPRIGHT = { width: 360, height: 740, isMobile: true, hasTouch: true };
const SIDEWAYS = { ...UPRIGHT, width: 740, height: 360, isLandscape: true };
const LINK_BELOW = '<a href="#left" style="display:block;height:2000px">More</a>';

async function open(markup: string, screen = UPRIGHT, prepare?: (page: Page) => Promise<unknown>) {
  const { page } = await hosts.open(markup, {
    head: PHONE_HEAD,
    prepare: (page) => Promise.all([page.setViewport(screen), prepare?.(page)]),
  });
  const game = await findPainted(page, TAGS.join());
  await nextFrames(page);
  return { page, game };
}

async function tapCell(game: GameHandle, x: number, y: number) {
  const centre = await cellCentre(game, { x, y });
  await game.frame.page().touchscreen.tap(centre.x, centre.y);
}

const tapButton = async (game: GameHandle, name: string) => (await findButton(game, name)).tap();
const hashOf = (page: Page) => page.evaluate(() => location.hash);

describe('a late tap', () => {
  it('finds the page where it was after a crash', async () => {
    const { page, game } = await open(easyGame('snake-game') + LINK_BELOW);
    await tapCell(game, 1, 1);
    const down = await (await findButton(game, 'Down')).boundingBox();
    const layout = async () => [await partBox(game, 'stage'), await partBox(game, 'frame')];
    const before = await layout();
    const advance = await holdTime(page);
    await game.evaluate((snake) => [1, 2, 3].map(() => snake.turn('up')));
    await advance(100);
    await page.touchscreen.tap(down.x + down.width / 2, down.y + down.height / 2);
    expect([await hashOf(page), await readStatus(game)]).toEqual(['', 'over']);
    await eventually(layout).toEqual(before);
  });

  it.each([
    ['a caption', '<img alt=""><figcaption><a href="#left">By Ann</a></figcaption>'],
    ['a prize', '<a slot="win" href="#left">Collect it</a>'],
  ])('opens no link in %s until the reader has seen it', async (_, content) => {
    const { page, game } = await open(`<slide-puzzle tiles="1 2 0 3">${content}</slide-puzzle>`, {
      ...UPRIGHT,
      height: 468,
    });
    const advance = await holdTime(page);
    await tapCell(game, 1, 1);
    expect(await readStatus(game)).toBe('over');
    const link = (await game.$('>>> [part=caption] a')) ?? (await game.$('a'));
    await link.tap();
    expect(await hashOf(page)).toBe('');
    await advance(800);
    await link.tap();
    await eventually(() => hashOf(page)).toBe('#left');
  });

  it("opens none of the page's links that come to where the result was", async () => {
    const { page, game } = await open(easyGame('slide-puzzle', 'win-code="A"') + LINK_BELOW);
    await winGame(game);
    const { x, y } = await (await findButton(game, 'Play again')).clickablePoint();
    const advance = await holdTime(page);
    await advance(800);
    await page.touchscreen.tap(x, y);
    expect(await page.evaluate((x, y) => document.elementFromPoint(x, y).localName, x, y)).toBe(
      'a',
    );
    await page.touchscreen.tap(x, y);
    expect(await hashOf(page)).toBe('');
    await advance(800);
    await page.touchscreen.tap(x, y);
    await eventually(() => hashOf(page)).toBe('#left');
  });
});

describe('the game in play', () => {
  async function isOnScreen(game: GameHandle) {
    const { y, height } = await partBox(game, 'frame');
    return y > -1 && y + height < game.frame.page().viewport().height + 1;
  }

  it('comes into view under a heading, at the start and after turning the phone', async () => {
    const heading = '<h1 style="height:90px;margin:0">Snake</h1>';
    const { page, game } = await open(heading + easyGame('snake-game') + LINK_BELOW, SIDEWAYS);
    expect(await isOnScreen(game)).toBe(false);
    await tapCell(game, 1, 1);
    await eventually(() => isOnScreen(game)).toBe(true);
    await page.setViewport(UPRIGHT);
    await eventually(() => readStatus(game)).toBe('paused');
    await page.setViewport(SIDEWAYS);
    await page.evaluate(() => scrollTo(0, 0));
    await nextFrames(page);
    expect(await isOnScreen(game)).toBe(false);
    await tapCell(game, 1, 1);
    await eventually(() => isOnScreen(game)).toBe(true);
  });

  it('keeps its board as the snake starts in an iframe, and is steered from a row', async () => {
    const { page } = await hosts.open(
      '<iframe src="/embed.html?game=snake-game&speed=0" width="340" height="368" style="border:0"></iframe>',
      { head: PHONE_HEAD, prepare: (page) => page.setViewport(UPRIGHT) },
    );
    const game = await findPainted(page.frames()[1], 'snake-game');
    const before = await partBox(game, 'stage');
    await tapCell(game, 1, 1);
    await tapButton(game, 'Down');
    await eventually(async () => (await readBoard(game)).direction).toBe('down');
    expect(await partBox(game, 'stage')).toEqual(before);
  });

  it.each([
    ['a day', '<snake-game seed="daily" speed="0"></snake-game>', ''],
    ['a shared game', '<snake-game speed="0"></snake-game>', '?snake-game-0=abc'],
  ])('keeps the board and the pad in place beside the words for %s', async (_, markup, query) => {
    const url = hosts.publish(markup, { head: PHONE_HEAD }) + query;
    const { page } = await hosts.visit(url, (page) => page.setViewport(UPRIGHT));
    const game = await findPainted(page, 'snake-game');
    await tapCell(game, 1, 1);
    await tapButton(game, 'Down');
    const [stage, pad] = [await partBox(game, 'stage'), await partBox(game, 'pad')];
    expect(pad.y - stage.y - stage.height).toBeLessThan(20);
    await tapButton(game, 'Pause');
    await findButton(game, 'Continue');
    expect(await partBox(game, 'pad')).toEqual(pad);
    expect((await partBox(game, 'prompt')).height).toBeLessThan(48);
  });

  it('has a readable result and caption beside a wide picture, in German', async () => {
    const { game } = await open(
      `<script src="/lang/de.js"></script>
      ${easyGame('slide-puzzle', 'lang="de" ratio="2:1" width="700" caption="Der Hafen am Morgen"')}`,
      SIDEWAYS,
    );
    await winGame(game);
    expect((await partBox(game, 'action')).height).toBeLessThan(48);
    const caption = await findPart(game, 'caption');
    expect(await caption.isIntersectingViewport({ threshold: 0.99 })).toBe(true);
  });

  it("keeps the score clear of the menu in a prize snake's replay", async () => {
    const { game } = await open(easyGame('snake-game', 'win-code="BEANS-24"'), SIDEWAYS);
    await winGame(game);
    await game.$eval('>>> [aria-label=Replay]', (replay) => replay.click());
    await findPart(game, 'replay');
    const menu = await (await findButton(game, 'Menu')).boundingBox();
    expect((await partBox(game, 'counter')).y).toBeGreaterThanOrEqual(menu.y + menu.height);
  });
});

describe('swapping', () => {
  const SWAP =
    '<slide-puzzle mode="swap" tiles="2 3 1 4" width="300" style="margin:20px"></slide-puzzle>';
  const SWAPPED = [3, 2, 1, 4];

  async function openSwap(screen = UPRIGHT, markup = SWAP) {
    const { page, game } = await open(markup, screen);
    const at = async (x: number, y: number) => {
      const centre = await cellCentre(game, { x, y });
      return [centre.x, centre.y] as const;
    };
    return {
      expectSwap: () => eventually(async () => (await readBoard(game)).tiles).toEqual(SWAPPED),
      /** Puts a finger down. Places are in cells, with whole numbers at their centres. */
      async touch(x: number, y: number) {
        const finger = await page.touchscreen.touchStart(...(await at(x, y)));
        return {
          move: async (x: number, y: number) => finger.move(...(await at(x, y))),
          end: () => finger.end(),
        };
      },
    };
  }

  it.each([
    ['is lifted past the edge of the board', 0, 1.6],
    ['is still in the first cell, while the tile covers most of the second', -0.4, 0.38],
  ])('goes by the tile when the finger %s', async (_, from, to) => {
    const { touch, expectSwap } = await openSwap();
    const finger = await touch(from, 0);
    await finger.move(to, 0);
    await finger.end();
    await expectSwap();
  });

  it('is not spoilt by a finger that rests on the board before or during a drag', async () => {
    const { touch, expectSwap } = await openSwap();
    const resting = await touch(0, 1);
    const finger = await touch(0, 0);
    await finger.move(0.7, 0);
    await resting.end();
    await touch(0, 1);
    await finger.move(1, 0);
    await finger.end();
    await expectSwap();
  });

  it('takes taps that slip on large tiles', async () => {
    const tablet = { ...UPRIGHT, width: 820, height: 1180 };
    const { touch, expectSwap } = await openSwap(tablet, SWAP.replace('300', '760'));
    for (const x of [0, 1]) {
      const finger = await touch(x, 0);
      await finger.move(x, 0.12);
      await finger.end();
    }
    await expectSwap();
  });
});

describe('iOS, as Chromium can stand in for it', () => {
  it('gives an iPad the stand-in for full screen, and lists of 16 px', async () => {
    const userAgent =
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15';
    const { page, game } = await open(
      easyGame('slide-puzzle', 'controls="size fullscreen"'),
      UPRIGHT,
      (page) => page.setUserAgent(userAgent),
    );
    await tapButton(game, 'Menu');
    expect(await game.$eval('>>> select', (list) => getComputedStyle(list).fontSize)).toBe('16px');
    await tapButton(game, 'Full screen');
    await findButton(game, 'Leave full screen');
    expect(await page.evaluate(() => document.fullscreenElement)).toBe(null);
  });

  it('makes a new audio context at the next gesture, when the old one will not resume', async () => {
    const { page, game } = await open(easyGame('slide-puzzle', 'sound'), UPRIGHT, (page) =>
      page.evaluateOnNewDocument(() => {
        Object.assign(window, { contexts: [] });
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            contexts.push(this);
          }
        };
      }),
    );
    await tapCell(game, 0, 2);
    await page.evaluate(() => {
      contexts[0].resume = () => Promise.reject(new DOMException('', 'InvalidStateError'));
    });
    await tapCell(game, 1, 2);
    await tapCell(game, 2, 2);
    const states = () => page.evaluate(() => contexts.map(({ state }) => state));
    await eventually(states).toEqual(['closed', 'running']);
  });
});
