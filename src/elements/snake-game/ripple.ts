import type { Cell } from '../../core/grid.js';

export interface Ripple {
  from: Cell;
  /** How wide it grows. */
  cells: number;
  milliseconds: number;
}

/** Spreads a ring from a cell. The compositor runs it, so it asks for no frames. */
export function ripple(ring: Element | null, { from, cells, milliseconds }: Ripple): void {
  const translate = `${from.x * 100}% ${from.y * 100}%`;
  ring?.animate(
    { translate: [translate, translate], scale: [1, cells], opacity: [0.9, 0] },
    { duration: milliseconds, easing: 'ease-out' },
  );
}
