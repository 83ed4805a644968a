// What a live game tells of the space that it needs.
import type { Shape } from './space.js';

/** In pixels, as docs/embedding.md lists them. */
function moreBarsOf(root: ShadowRoot): number {
  const heightOf = (selector: string, height: number): number =>
    root.querySelector(selector) ? height : 0;
  const extras =
    heightOf('.notes', 96) + heightOf('.footer [part=info]', 40) + heightOf('.exploring', 32);
  const usual = heightOf('[part=toolbar]', 44) + heightOf('.strip', 64);
  return extras + usual - heightOf('[part=stage]', 108);
}

/** The game's own style has what its attributes lack: a file's view, and a picture's ratio. */
export function shapeOf(game: HTMLElement): Shape {
  const style = getComputedStyle(game);
  const [columns, rows, ratio] = ['--_columns', '--_rows', '--_ratio'].map((name) =>
    Number(style.getPropertyValue(name)),
  );
  return { columns, rows, moreBars: moreBarsOf(game.shadowRoot!), boardRatio: ratio || undefined };
}
