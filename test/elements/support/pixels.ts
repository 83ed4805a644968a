// What the canvases show.
import { expect } from '@open-wc/testing';
import type { Cell } from '../../../src/core/index.js';
import { eventually, type Game, mount, type Tag } from './page.js';
import { part } from './screen.js';

export type Rgb = number[];

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const YELLOW = [255, 255, 0];

/** Engines round the edges of shapes a little differently under a clip. */
const UNSEEN_DIFFERENCE = 24;

const canvasesOf = (game: Game) => [...part(game, 'stage').querySelectorAll('canvas')];

function scratchLike({ width, height }: HTMLCanvasElement): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

/** The stage as it is seen: its background, and over that each canvas at its opacity. */
function composite(game: Game): CanvasRenderingContext2D {
  const canvases = canvasesOf(game);
  const context = scratchLike(canvases[0]);
  context.fillStyle = getComputedStyle(part(game, 'stage')).backgroundColor;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (const canvas of canvases) {
    context.globalAlpha = +getComputedStyle(canvas).opacity;
    context.drawImage(canvas, 0, 0);
  }
  return context;
}

/** The colour at the centre of a cell. The cell may have fractions. */
export function colorAt(game: Game, { x, y }: Cell): Rgb {
  const context = composite(game);
  const canvas = canvasesOf(game)[0].getBoundingClientRect();
  const board = part(game, 'board').getBoundingClientRect();
  const { columns, rows } = game.board;
  const scale = context.canvas.width / canvas.width;
  const left = board.left - canvas.left + ((x + 0.5) * board.width) / columns;
  const top = board.top - canvas.top + ((y + 0.5) * board.height) / rows;
  return [...context.getImageData(left * scale, top * scale, 1, 1).data.slice(0, 3)];
}

export const distance = (one: Rgb, other: Rgb): number =>
  Math.max(...one.map((value, channel) => Math.abs(value - other[channel])));

/** Waits until a cell has about this colour. */
export const expectColor = (game: Game, cell: Cell, color: Rgb, tolerance = 30): Promise<void> =>
  eventually(() => {
    const found = colorAt(game, cell);
    const message = `the distance of rgb(${found}) at ${cell.x},${cell.y} from rgb(${color})`;
    expect(distance(found, color), message).to.be.at.most(tolerance);
  });

export function screenshot(game: Game): ImageData {
  const context = composite(game);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** How many pixels differ visibly. */
export function difference(one: ImageData, other: ImageData): number {
  if (one.width !== other.width || one.height !== other.height) return Infinity;
  const [first, second] = [one.data, other.data];
  const differs = (at: number) => Math.abs(first[at] - second[at]) > UNSEEN_DIFFERENCE;
  let count = 0;
  for (let at = 0; at < first.length; at += 4) {
    if (differs(at) || differs(at + 1) || differs(at + 2)) count++;
  }
  return count;
}

export const expectLook = (game: Game, look: ImageData): Promise<void> =>
  eventually(() => expect(difference(screenshot(game), look), 'changed pixels').to.equal(0));

export const expectOtherLook = (game: Game, look: ImageData): Promise<void> =>
  eventually(() => expect(difference(screenshot(game), look), 'changed pixels').to.be.above(10));

/** Waits until a game looks like a new element that has loaded its record, and so painted it whole. */
export async function expectFreshLook(game: Game, record = game.save()): Promise<void> {
  const attributes = [...game.attributes].map(({ name, value }) => `${name}="${value}"`);
  const fresh = await mount(game.localName as Tag, attributes.join(' '));
  await fresh.load(record);
  await eventually(() => {
    const isStill = [game, fresh].every((each) => !each.shadowRoot!.getAnimations().length);
    expect(isStill, 'transitions have ended').to.be.true;
    expect(difference(screenshot(game), screenshot(fresh)), 'stale pixels').to.be.at.most(4);
  });
  fresh.parentElement!.remove();
}
