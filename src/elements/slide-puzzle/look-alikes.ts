import { homeOf } from '../../core/puzzle/layout.js';
import { lookAlikeCells, SAMPLES } from '../../core/puzzle/look-alikes.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { createContext } from '../canvas/drawing.js';

/** Gives nothing for a picture from another origin, which the page may draw but not read. */
function readSamples(whole: HTMLCanvasElement, game: Puzzle): Uint8ClampedArray | undefined {
  const width = game.columns * SAMPLES;
  const height = game.rows * SAMPLES;
  const context = createContext(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(whole, 0, 0, width, height);
  try {
    return context.getImageData(0, 0, width, height).data;
  } catch {
    return undefined;
  }
}

/** The tiles that look like another, or nothing if the picture's pixels cannot be read. */
export function findLookAlikes(whole: HTMLCanvasElement, game: Puzzle): Set<number> | undefined {
  const pixels = readSamples(whole, game);
  if (!pixels) return undefined;
  const tiles = game.tiles.filter((tile) => tile > 0);
  const homes = tiles.map((tile) => homeOf(game, tile));
  const alike = new Set(lookAlikeCells(pixels, game, homes));
  return new Set(tiles.filter((tile) => alike.has(homeOf(game, tile))));
}
