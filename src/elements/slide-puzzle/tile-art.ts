import { type Box, clipTo, type Context, disc } from '../canvas/drawing.js';
import type { TileScene } from './scene.js';

/** How much larger a tile is drawn, on each side, as a part of its shorter side. */
const GROWTH = { loose: 0, settled: 0, lifted: 0.04, sunk: -0.07 };

export interface TileStyle {
  /** The whole picture, from which the tiles are cut. */
  picture: HTMLCanvasElement;
  /** The shorter side of a tile, in device pixels. */
  side: number;
  /** The width of an edge; 0 for none. */
  bevel: number;
  font: string;
}

export interface TileDrawing {
  tile: TileScene;
  source: Box;
  box: Box;
  /** From 0 to 1, for the gleam of a tile that has just come home. */
  gleam: number;
}

/** The width of a fine edge, in device pixels. */
export const fineBevel = (side: number): number => Math.max(1, Math.round(side / 70));

const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** On a joined side the outline runs out of the tile, so that no edge shows there. */
function traceOutline(context: Context, box: Box, joins: TileScene['joins'], bevel: number): void {
  const [top, right, bottom, left] = joins.map((isJoined) => (isJoined ? -8 * bevel : bevel / 2));
  const width = box.width - left - right;
  const height = box.height - top - bottom;
  context.beginPath();
  context.roundRect(box.x + left, box.y + top, width, height, 4 * bevel);
}

/** Strokes the outline, light above the diagonal that rises to the right and dark below it. */
function drawBevel(context: Context, { x, y, width, height }: Box, bevel: number): void {
  const middle = { x: x + width / 2, y: y + height / 2 };
  const light = context.createLinearGradient(
    middle.x - height / 2,
    middle.y - width / 2,
    middle.x + height / 2,
    middle.y + width / 2,
  );
  light.addColorStop(0.47, '#fff6');
  light.addColorStop(0.53, '#0005');
  context.strokeStyle = light;
  context.lineWidth = 2 * bevel;
  context.stroke();
}

function drawShadow(context: Context, { x, y, width, height }: Box, side: number): void {
  const inset = side * GROWTH.lifted;
  context.save();
  context.shadowColor = '#000';
  context.shadowBlur = side * 0.16;
  context.shadowOffsetY = side * 0.06;
  context.fillRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
  context.restore();
}

function drawNumber(context: Context, number: number, box: Box, style: TileStyle): void {
  const { side, font } = style;
  const radius = Math.min(side * 0.45, side * 0.06 + 7 * devicePixelRatio);
  const inset = Math.min(side / 2, radius + 3 * fineBevel(side));
  disc(context, box.x + inset, box.y + inset, radius, '#000b');
  context.font = `600 ${radius * 1.1}px ${font}`;
  context.textAlign = 'center';
  context.fillStyle = '#fff';
  context.fillText(`${number}`, box.x + inset, box.y + inset + radius * 0.4, radius * 1.7);
}

export function drawTile(context: Context, drawing: TileDrawing, style: TileStyle): void {
  const { tile, source, gleam } = drawing;
  const { picture, side, bevel } = style;
  const box = grown(drawing.box, side * GROWTH[tile.pose]);
  const hasEdge = bevel > 0 && tile.pose !== 'settled';
  if (tile.pose === 'lifted') drawShadow(context, box, side);
  context.save();
  if (hasEdge) {
    if (tile.joins.includes(true)) clipTo(context, box);
    traceOutline(context, box, tile.joins, bevel);
    context.clip();
  }
  const { x, y, width, height } = box;
  context.drawImage(picture, source.x, source.y, source.width, source.height, x, y, width, height);
  if (hasEdge) drawBevel(context, box, bevel);
  if (gleam) {
    context.fillStyle = `rgb(255 255 255 / ${0.45 * gleam})`;
    context.fillRect(x, y, width, height);
  }
  if (tile.showsNumber) drawNumber(context, tile.number, box, style);
  context.restore();
}
