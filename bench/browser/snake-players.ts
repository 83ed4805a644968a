// Pages in which a snake plays by itself: Parlor's, two from npm, and a minimal canvas animation.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { DIRECTIONS } from '../../src/core/grid.js';
import { freshProgress, writeRecord } from '../../src/core/session/record.js';
import { Snake } from '../../src/core/snake/snake.js';
import { findGame, htmlPage, type HostServer } from '../../test/support/host.js';

export interface Player {
  name: string;
  /** Opens the page and starts play. The page counts its snake's steps in `steps`. */
  start(page: Page, server: HostServer): Promise<void>;
}

/** A package from npm. Its script puts its game into `#game`. */
export interface Rival extends Player {
  script: string;
}

declare global {
  var steps: number;
}

const [COLUMNS, ROWS] = [40, 30];

/** The directions of a round trip through every cell, from where a snake begins. */
function roundTrip(): number[] {
  const [up, right, down, left] = [0, 1, 2, 3];
  let [x, y] = [7, 2];
  return Array.from({ length: COLUMNS * ROWS }, () => {
    let direction;
    if (x === 0) direction = y ? up : right;
    else if (y % 2) direction = x > 1 || y === ROWS - 1 ? left : down;
    else direction = x < COLUMNS - 1 ? right : down;
    x += [0, 1, 0, -1][direction];
    y += [-1, 0, 1, 0][direction];
    return direction;
  });
}

export function parlor(name: string, { speed = 10, length = 4, glides = true } = {}): Player {
  const trip = roundTrip();
  const game = new Snake({ speed }, 'bench');
  while (game.length < length) game.play(trip[game.moves % trip.length]);
  const record = writeRecord(Snake, freshProgress(game));
  return {
    name,
    async start(page, server) {
      const value = glides ? 'no-preference' : 'reduce';
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
      const script = '<script src="/snake-game.js" defer></script>';
      await page.goto(server.route('/snake', htmlPage('<snake-game></snake-game>', script)));
      const snake = await findGame(page, 'snake-game');
      await snake.evaluate(
        async (element, record, turns, movesMade) => {
          await element.load(record);
          globalThis.steps = 0;
          element.addEventListener('gamemove', () => {
            globalThis.steps++;
            element.turn(turns[(movesMade + globalThis.steps) % turns.length]);
          });
          element.focus();
          element.start();
          element.turn(turns[movesMade % turns.length]);
        },
        record,
        trip.map((direction) => DIRECTIONS[direction]),
        game.moves,
      );
    },
  };
}

/** Runs in the page: a canvas of the snake's size, on which each frame paints one cell. */
function paintOneCellAFrame(columns: number, rows: number): void {
  const canvas = document.querySelector('canvas')!;
  const context = canvas.getContext('2d')!;
  const side = canvas.width / columns;
  globalThis.steps = 0;
  const paint = () => {
    const cell = globalThis.steps++ % (columns * rows);
    context.fillRect((cell % columns) * side, Math.floor(cell / columns) * side, side, side);
    requestAnimationFrame(paint);
  };
  requestAnimationFrame(paint);
}

/** What any animation on a canvas costs. */
export const oneCellAFrame: Player = {
  name: 'One cell a frame',
  async start(page, server) {
    const canvas = '<canvas width="640" height="480"></canvas>';
    await page.goto(server.route('/one-cell', htmlPage(canvas, '')));
    await page.evaluate(paintOneCellAFrame, COLUMNS, ROWS);
  },
};

async function rival(name: string, source: string, play: (page: Page) => Promise<void>) {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    write: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        // @jpd.nz/snek expects pictures in the shape that Next.js gives them.
        name: 'svg',
        setup: (plugin) =>
          plugin.onLoad({ filter: /\.svg$/ }, async ({ path }) => {
            const src = `data:image/svg+xml;base64,${await readFile(path, 'base64')}`;
            return { contents: `export default ${JSON.stringify({ src })}` };
          }),
      },
    ],
  });
  const start: Player['start'] = async (page, server) => {
    server.route('/rival.js', outputFiles[0].text);
    const script = '<script src="/rival.js" defer></script>';
    await page.goto(server.route('/rival', htmlPage('<div id="game"></div>', script)));
    await play(page);
  };
  return { name, start, script: outputFiles[0].text };
}

/** At its defaults, but with no walls, so that it runs for as long as it is watched. */
export const reactSnakeLib = (): Promise<Rival> =>
  rival(
    'react-snake-lib',
    `import { createElement } from 'react';
     import { createRoot } from 'react-dom/client';
     import { Snake } from 'react-snake-lib';
     createRoot(document.querySelector('#game')).render(createElement(Snake, { noWall: true }));`,
    async (page) => {
      await page.locator('.snakeBoard > div').click();
      await page.waitForSelector('.snakeBoardCell');
      await page.evaluate(() => {
        globalThis.steps = 0;
        // Each step restyles a few cells, in one batch.
        new MutationObserver(() => globalThis.steps++).observe(document.querySelector('#game')!, {
          subtree: true,
          attributeFilter: ['style'],
        });
      });
      await page.keyboard.press('ArrowRight');
    },
  );

export const snek = (): Promise<Rival> =>
  rival(
    '@jpd.nz/snek',
    `import Snek from '@jpd.nz/snek';
     const game = new Snek({ gameElement: document.querySelector('#game') });
     game.init();
     const draw = game.draw;
     globalThis.steps = 0;
     game.draw = () => {
       const { x } = game.snake.pos;
       draw.call(game);
       if (game.snake.pos.x !== x) globalThis.steps++;
     };`,
    async (page) => {
      await page.focus('canvas');
      await page.keyboard.press('ArrowRight');
    },
  );
