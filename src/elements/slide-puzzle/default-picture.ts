import { range } from '../../core/grid.js';
import { type Context, coveringBox, disc, type Focus, shape } from '../canvas/drawing.js';

const BALLOON = 'M24 41C17 34 11 29 11 21a13 13 0 0 1 26 0c0 8-6 13-13 20';

/** Shapes on a square of 100, from the back to the front. */
const SHAPES = [
  ['#fff8', 'M43 15a3 3 0 0 1 4-4 5 5 0 0 1 9-1 3 3 0 0 1 3 5zM2 44a4 4 0 0 1 6-3 3 3 0 0 1 5 3z'],
  [
    '#fff3d0',
    'M89 5a6 6 0 1 0 6 8 5 5 0 0 1-6-8M70 4l1 2 2 1-2 1-1 2-1-2-2-1 2-1M6 4l1 2 2 1-2 1-1 2-1-2-2-1 2-1',
  ],
  ['#8d4685', 'M0 58l11-10 9 7 13-10 18 17 9-3 12 4 17-20 11 8v19H0'],
  ['#ffd9d0', 'M33 45l6 6-4-1-3 3-1-4-4 1M89 43l6 4-4 1-2 3-1-3-5 2'],
  ['#5d3c7e', 'M0 63q12-9 25-1t30 7l20-2q14-11 25-6v9H0'],
  ['#2a7f9e', 'M0 69h100v31H0'],
  ['#1f6588', 'M0 80q25-4 50 2t50-3v21H0'],
  ['#ffd98a', 'M53 71h26v1H53m4 3h19v1H57m3 3h12v1H60m3 4h7v1h-7m2 4h4v1h-4'],
  [
    '#14404f',
    'M0 82q18 2 29 11t22 7H0M9 60l5 10h-2l4 8h-3l4 8H1l4-8H2l4-8H4M21 74l4 8h-2l4 9H15l4-9h-2',
  ],
  ['#1b5a55', 'M70 100q9-13 30-13v13'],
  ['#fff6e6', 'M43 67l8 15h-8M42 70v12h-7M87 90l1-17h4l1 17'],
  ['#e8503f', `${BALLOON}M35 83h17l-3 3H38M87 73l3-4 3 4M88 77h4v3h-4m0 3h5v3h-5`],
  ['#fff0cf', 'M24 41C12 22 16 8 24 8s12 14 0 33'],
  ['#f7a531', 'M24 41C19 22 21 8 24 8s5 14 0 33'],
  [
    '#38264f',
    'M22 42h4v3h-4M47 30q3-2 5 1 2-3 5-1-3 0-5 3-2-3-5-3M83 28q2-2 4 1 2-3 4-1-3 0-4 2-1-2-4-2',
  ],
];

/**
 * Covers a canvas with the built-in picture, cropped as any other is. The sunset's rings keep the
 * tiles of sky distinct.
 */
export function drawDefaultPicture(context: Context, focus?: Focus): void {
  const { x, y, width } = coveringBox(context.canvas, { width: 100, height: 100 }, focus);
  context.save();
  context.translate(x, y);
  context.scale(width / 100, width / 100);
  for (const ring of range(11)) {
    const color = `oklch(${0.34 + ring * 0.059} 0.125 ${272 + ring * 18})`;
    disc(context, 66, 56, 94 - ring * 8.3, color);
  }
  for (const [color, path] of SHAPES) shape(context, path, color);
  context.restore();
}
