import { HOLDER } from './page-watch.js';

/** Removes the space that a `<div data-parlor>` reserved, now that its game fills it. */
export function releaseHeldSpace(game: Element): void {
  const style = game.closest<HTMLElement>(HOLDER)?.style;
  if (style?.getPropertyValue('--parlor-ready') !== '0') style?.setProperty('--parlor-ready', '0');
}
