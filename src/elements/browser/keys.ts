import { cellOf, indexOf, neighbour, type Size } from '../../core/grid.js';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** The direction of an arrow key, or -1. */
export const arrowOf = (event: KeyboardEvent): number => ARROWS.indexOf(event.key);

export const isConfirm = ({ key }: KeyboardEvent): boolean => key === ' ' || key === 'Enter';

export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** Where a key of the APG grid pattern leads from a cell. Arrows count only with Shift. */
export function cellAfterKey(event: KeyboardEvent, size: Size, from: number): number | undefined {
  const last = size.columns * size.rows - 1;
  if (event.ctrlKey) return { Home: 0, End: last }[event.key];
  if (isShortcut(event)) return undefined;
  if (event.shiftKey && arrowOf(event) >= 0) {
    const next = neighbour(size, from, arrowOf(event));
    return next < 0 ? from : next;
  }
  const { x, y } = cellOf(size, from);
  return {
    Home: indexOf(size, 0, y),
    End: indexOf(size, size.columns - 1, y),
    PageUp: indexOf(size, x, 0),
    PageDown: indexOf(size, x, size.rows - 1),
  }[event.key];
}
