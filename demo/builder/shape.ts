// Measures the space that a live game needs.
import catalog from 'virtual:catalog';
import type { Shape } from './space.js';

function moreBarsOf(root: ShadowRoot): number {
  const heightOf = (selector: string, height: number): number =>
    root.querySelector(selector) ? height : 0;
  const { bars, strip, notes, infoLine, exploreLine } = catalog;
  const extras =
    heightOf('.notes', notes) +
    heightOf('.footer [part=info]', infoLine) +
    heightOf('.exploring', exploreLine);
  const usual = heightOf('[part=toolbar]', bars - strip) + heightOf('.strip', strip);
  return extras + usual - heightOf('[part=stage]', bars);
}

/** Read from the game's style, which also reflects a file's view and a picture's ratio. */
export function shapeOf(game: HTMLElement): Shape {
  const style = getComputedStyle(game);
  const [columns, rows, ratio] = ['--_columns', '--_rows', '--_ratio'].map((name) =>
    Number(style.getPropertyValue(name)),
  );
  return { columns, rows, moreBars: moreBarsOf(game.shadowRoot!), boardRatio: ratio || undefined };
}
