// Pictures whose colours say where each of their parts belongs.
import { afterTest } from './page.js';

export const fixtureUrl = (name: string): string =>
  new URL(`../fixtures/${name}`, import.meta.url).href;

export const fixtureFile = async (name: string): Promise<File> =>
  new File([await (await fetch(fixtureUrl(name))).blob()], name);

export function urlOf(blob: Blob): string {
  const url = URL.createObjectURL(blob);
  afterTest(() => URL.revokeObjectURL(url));
  return url;
}

/** A PNG of square blocks, given row by row as CSS colours. */
export function blocks(...rows: string[]): string {
  const side = 40;
  const colors = rows.map((row) => row.split(' '));
  const size = { width: colors[0].length * side, height: rows.length * side };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d')!;
  colors.forEach((row, y) =>
    row.forEach((color, x) => {
      context.fillStyle = color;
      context.fillRect(x * side, y * side, side, side);
    }),
  );
  return context.canvas.toDataURL();
}

/** For a 2x2 puzzle: tile 1 is red, 2 green, 3 blue, and the missing piece yellow. */
export const QUARTERS = blocks('red lime', 'blue yellow');
