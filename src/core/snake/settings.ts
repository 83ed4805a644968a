import { DIRECTIONS, type Size } from '../grid.js';
import {
  gridSize,
  isWithin,
  keyword,
  type Options,
  type Parser,
  reader,
  type Report,
  sizeText,
  wholeNumber,
} from '../settings.js';
import { wording } from './errors.js';
import { mostObstacles } from './obstacles.js';

export const START_LENGTH = 4;
export const START_DIRECTION = DIRECTIONS.indexOf('right');

/** By attribute name. The most `foods` and `obstacles` follow from the size. */
export const SNAKE_SETTINGS = {
  size: { least: 5, most: 100, default: { columns: 40, rows: 30 } },
  speed: { least: 0, most: 100, default: 8 },
  target: { least: 1, most: 10000 },
  edges: { words: ['wall', 'wrap'], default: 'wall' },
  foods: { least: 1, default: 1 },
  obstacles: { least: 0, default: 0 },
} as const;

export type SnakeSettings = {
  size: string;
  speed: number;
  target?: number;
  edges: 'wall' | 'wrap';
  foods: number;
  obstacles: number;
};

const stepsPerSecond = (least: number, most: number): Parser<number> => ({
  accepts: wording('stepsPerSecond', { least, most }),
  parse(text) {
    const speed = Number(text);
    return /^\d+(\.\d{1,3})?$/.test(text) && isWithin({ least, most }, speed) ? speed : undefined;
  },
});

export function readSnakeSetup(
  options: Options,
  report?: Report,
): { size: Size; settings: SnakeSettings } {
  const { size: sides, speed, target, edges, foods, obstacles } = SNAKE_SETTINGS;
  const read = reader(options, report);
  const size = read('size', gridSize(sides.least, sides.most)) ?? sides.default;
  const obstacleCount =
    read('obstacles', wholeNumber(obstacles.least, mostObstacles(size))) ?? obstacles.default;
  const freeCells = size.columns * size.rows - obstacleCount - START_LENGTH;
  const settings = {
    size: sizeText(size),
    speed: read('speed', stepsPerSecond(speed.least, speed.most)) ?? speed.default,
    target: read('target', wholeNumber(target.least, target.most)),
    edges: read('edges', keyword(...edges.words)) ?? edges.default,
    foods: read('foods', wholeNumber(foods.least, freeCells)) ?? foods.default,
    obstacles: obstacleCount,
  };
  return { size, settings };
}
