import { HOLDER } from '../browser/page-watch.js';

/** The toolbar and the strip. */
export const USUAL_BARS = 108;
export const NOTES_HEIGHT = 96;

/**
 * The pixels that the page's reserving style holds besides the board: the last term of its length.
 * The style is read as text, since measuring it would force a layout.
 */
export function reservedBars(game: Element): number | undefined {
  const style = (game.closest(HOLDER) ?? game).getAttribute('style') ?? '';
  const [, pixels] = /--parlor-ready,[^;]*\+\s*([\d.]+)px/.exec(style) ?? [];
  return pixels ? Number(pixels) : undefined;
}
