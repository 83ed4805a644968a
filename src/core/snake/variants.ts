// What a reader can choose between: sizes, and named sets of settings.
import type { Options } from '../settings.js';
import { readSnakeSetup, type SnakeSettings, START_LENGTH } from './settings.js';

/** All are of the default's shape, so that a change of size moves nothing in the page. */
export const SIZES = ['20x15', '28x21', '40x30'];

export const VARIANT_SETTINGS = ['edges', 'obstacles', 'foods'] as const;

export type Variant = Pick<SnakeSettings, (typeof VARIANT_SETTINGS)[number]>;

export const VARIANTS = {
  classic: { edges: 'wall', obstacles: 0, foods: 1 },
  noWalls: { edges: 'wrap', obstacles: 0, foods: 1 },
  rocks: { edges: 'wall', obstacles: 16, foods: 1 },
  feast: { edges: 'wall', obstacles: 0, foods: 5 },
} satisfies Record<string, Variant>;

export const isVariant = (settings: Options, variant: Options): boolean =>
  VARIANT_SETTINGS.every((name) => settings[name] === variant[name]);

/** Whether a board of this size holds the obstacles and foods of these settings, and their target. */
export function fitsSize(settings: Options, size: string): boolean {
  const resized = readSnakeSetup({ ...settings, size }, () => {});
  const { obstacles, target = 0 } = resized.settings;
  const freeCells = resized.size.columns * resized.size.rows - obstacles - START_LENGTH;
  return isVariant(settings, resized.settings) && target <= freeCells;
}
