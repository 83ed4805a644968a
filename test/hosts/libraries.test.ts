// The games beside the libraries that real sites run, each from npm.
import { readFileSync } from 'node:fs';
import type { KeyInput, Page } from 'puppeteer-core';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  cellCentre,
  clickCell,
  colorAt,
  easyGame,
  findButton,
  findPainted,
  makeMove,
  nextFrames,
  partBox,
  pressButton,
  readBoard,
  readStatus,
  TAGS,
} from '../support/host.js';
import { eventually, PHONE, PHONE_HEAD, SCRIPT, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

const LIBRARIES = {
  '/reveal.js': 'reveal.js/dist/reveal.js',
  '/reveal.css': 'reveal.js/dist/reveal.css',
  '/swiper.js': 'swiper/swiper-bundle.min.js',
  '/swiper.css': 'swiper/swiper-bundle.min.css',
  '/darkreader.js': 'darkreader/darkreader.js',
  '/turbo.js': '@hotwired/turbo/dist/turbo.es2017-umd.js',
};

beforeAll(() => {
  for (const [path, file] of Object.entries(LIBRARIES)) {
    hosts.server.route(path, { body: readFileSync(`node_modules/${file}`) });
  }
});

const library = (name) =>
  `<link rel="stylesheet" href="/${name}.css"><script src="/${name}.js"></script>`;

async function press(page: Page, ...keys: KeyInput[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function drag(page: Page, from, across: number, pointer = 'mouse') {
  const steps = [1, 2, 3, 4].map((step) => from.x + (across * step) / 4);
  if (pointer === 'touch') {
    const finger = await page.touchscreen.touchStart(from.x, from.y);
    for (const x of steps) await finger.move(x, from.y);
    await finger.end();
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const x of steps) await page.mouse.move(x, from.y);
    await page.mouse.up();
  }
  await nextFrames(page);
}

describe('in a reveal.js deck', () => {
  it.each(TAGS)("<%s> keeps its keys, and its menu's", async (tag) => {
    const { page } = await hosts.open(
      `<div class="reveal"><div class="slides">
        <section>${easyGame(tag, 'width="360" controls="all"')}</section><section>Next</section>
      </div></div><script>Reveal.initialize({ transition: 'none' })</script>`,
      { head: library('reveal') + SCRIPT },
    );
    const game = await findPainted(page, tag);
    const deck = () => page.evaluate('[Reveal.getIndices().h, Reveal.isOverview()]');
    await makeMove(game);
    await press(page, 'ArrowRight');
    await (await findButton(game, 'Menu')).focus();
    await press(page, 'Space', 'Tab', 'Escape', 'ArrowRight');
    expect(await deck()).toEqual([0, false]);
    await press(page, 'n');
    expect(await deck()).toEqual([1, false]);
  });
});

describe.each(['mouse', 'touch'])('in a Swiper carousel, by %s', (pointer) => {
  async function open(markup: string) {
    const { page } = await hosts.open(
      `<div class="swiper" style="width:300px"><div class="swiper-wrapper">
        <div class="swiper-slide">${markup}</div><div class="swiper-slide">Next</div>
      </div></div>
      <script>
        swiper = new Swiper('.swiper', { keyboard: true, speed: 0, longSwipesRatio: 0.1 });
        clicks = 0;
        addEventListener('click', () => clicks++);
      </script>`,
      {
        head: library('swiper') + PHONE_HEAD,
        prepare: async (page) => pointer === 'touch' && page.setViewport(PHONE),
      },
    );
    const game = await findPainted(page, '.swiper-slide > *');
    const swipe = async (cell, across) => drag(page, await cellCentre(game, cell), across, pointer);
    return { page, game, swipe, slide: () => page.evaluate('swiper.activeIndex') };
  }

  it('a tile that can move is dragged, and any other drags the carousel', async () => {
    const { game, swipe, slide } = await open(easyGame('slide-puzzle'));
    await swipe({ x: 1, y: 1 }, -90);
    expect([(await readBoard(game)).moves, await slide()]).toEqual([1, 0]);
    await swipe({ x: 2, y: 0 }, -150);
    expect([(await readBoard(game)).moves, await slide()]).toEqual([1, 1]);
  });

  it('a drag over gomoku either places a stone or turns the slide', async () => {
    const { game, swipe, slide } = await open('<gomoku-board size="5"></gomoku-board>');
    await swipe({ x: 4, y: 2 }, -150);
    const outcome = [(await readBoard(game)).stones.length, await slide()];
    expect(outcome).toEqual(pointer === 'mouse' ? [1, 0] : [0, 1]);
  });

  it('the snake takes swipes and keys in play, and the page hears the click', async () => {
    const { page, game, swipe, slide } = await open(easyGame('snake-game'));
    const { x, y } = await cellCentre(game, { x: 1, y: 1 });
    await (pointer === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await eventually(() => readStatus(game)).toBe('playing');
    expect(await page.evaluate('clicks')).toBe(1);
    await press(page, 'ArrowRight', 'ArrowDown');
    await swipe({ x: 10, y: 2 }, -150);
    expect([(await readBoard(game)).direction, await slide()]).toEqual(['left', 0]);
  });
});

describe('when the page is recoloured', () => {
  const PAGE = `<gomoku-board size="9" position="e5 c5" first="black" rules="freestyle" width="300"
    style="--parlor-board:#00c000;--parlor-black:#010203"></gomoku-board>${easyGame('snake-game', 'width="200"')}`;
  const darkeners = {
    'Dark Reader': (page: Page) =>
      page.addScriptTag({ url: '/darkreader.js' }).then(() => page.evaluate('DarkReader.enable()')),
    "Chrome's forced dark mode": async (page: Page) =>
      (await page.createCDPSession()).send('Emulation.setAutoDarkModeOverride', { enabled: true }),
  };

  it.each(Object.keys(darkeners))(
    "%s leaves the stones and the page's own colours",
    async (name) => {
      const { page } = await hosts.open(PAGE);
      const game = await findPainted(page, 'gomoku-board');
      const cells = [4, 2, 6.5].map((x) => ({ x: x + 0.1, y: x > 6 ? 6.5 : 4.2 }));
      const colors = async () => {
        const read = [];
        for (const cell of cells) read.push(await colorAt(game, cell));
        return read;
      };
      const before = await colors();
      await darkeners[name](page);
      await eventually(() => game.$eval('>>> [part=frame]', (frame) => frame.dataset.scheme)).toBe(
        'dark',
      );
      await nextFrames(page, 6);
      expect(await colors()).toEqual(before);
      const stone = (element) => getComputedStyle(element, '::before').backgroundColor;
      expect(await game.$eval('>>> .stone.black', stone)).toBe('rgb(1, 2, 3)');
    },
  );
});

it.each(['light', 'dark'])(
  "forced dark mode leaves the snake's Start legible, preferring %s",
  async (value) => {
    const { page } = await hosts.open(easyGame('snake-game'), {
      prepare: async (page) => {
        const session = await page.createCDPSession();
        await session.send('Emulation.setEmulatedMedia', {
          features: [{ name: 'prefers-color-scheme', value }],
        });
        await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
      },
    });
    const { x, y, width, height } = await partBox(await findPainted(page, 'snake-game'), 'cover');
    const clip = { x: x + width / 4, y: y + height / 3, width: width / 2, height: height / 3 };
    const range = await page.evaluate(
      async (png) => {
        const bitmap = await createImageBitmap(
          await (await fetch(`data:image/png;base64,${png}`)).blob(),
        );
        const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
        context.drawImage(bitmap, 0, 0);
        const greens = context
          .getImageData(0, 0, bitmap.width, bitmap.height)
          .data.filter((_, at) => at % 4 === 1);
        return Math.max(...greens) - Math.min(...greens);
      },
      await page.screenshot({ clip, encoding: 'base64' }),
    );
    expect(range).toBeGreaterThan(120);
  },
);

describe('under Turbo', () => {
  it('a morphing refresh keeps the game of a <div>, and passes a changed value on', async () => {
    const head = `<meta name="turbo-refresh-method" content="morph"><script src="/turbo.js"></script>${SCRIPT}`;
    const body = (prize) =>
      `<div data-parlor="slide-puzzle" data-tiles="1 2 3 0 5 6 4 7 8" data-win-text="${prize}"
        style="padding-top:var(--parlor-ready,468px)"></div>`;
    const { page } = await hosts.open(body('Old'), { head });
    const game = await findPainted(page, 'slide-puzzle');
    await clickCell(game, { x: 0, y: 2 });
    const box = await partBox(game, 'board');
    hosts.publish(body('New'), { head });
    await page.evaluate("Turbo.visit(location.href, { action: 'replace' })");
    await eventually(() => game.evaluate((element) => element.getAttribute('win-text'))).toBe(
      'New',
    );
    expect(await partBox(game, 'board')).toEqual(box);
    await press(page, 'ArrowLeft');
    expect((await readBoard(game)).moves).toBe(2);
    await pressButton(game, 'Undo');
    expect((await readBoard(game)).moves).toBe(1);
  });
});
