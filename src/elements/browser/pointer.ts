import type { Cell, Size } from '../../core/grid.js';

/** An event's position on its board, in fractional cells. It may be outside the board. */
export function placeOnBoard(event: MouseEvent, { columns, rows }: Size): Cell {
  // Measured now, because the page may have scrolled, scaled or moved the board.
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return {
    x: ((event.clientX - box.x) / box.width) * columns,
    y: ((event.clientY - box.y) / box.height) * rows,
  };
}

/** The cell that assistive technology activated. Real pointers come as pointer events. */
export function activatedCell(event: MouseEvent): number | undefined {
  if (event.type !== 'click' || event.detail) return undefined;
  const { cell } = (event.target as HTMLElement).dataset;
  return cell ? Number(cell) : undefined;
}
