import { HOLDER } from './page-watch.js';

/** In the `<div>` form, the space that a game now fills was held by the `<div>`. */
export function releaseHeldSpace(game: Element): void {
  const style = game.closest<HTMLElement>(HOLDER)?.style;
  if (style?.getPropertyValue('--parlor-ready') !== '0') style?.setProperty('--parlor-ready', '0');
}
