import { nothing, type TemplateResult } from 'lit';
import { type CellGrid, cellGrid, cellId } from './cell-grid.js';
import { html } from './html.js';

export interface BoardListeners {
  /** Also hears `click`. */
  onPointer(event: PointerEvent): void;
  onFocusChange(): void;
}

export interface Stage {
  /** The board's accessible name. */
  label: string;
  grid?: CellGrid;
  overlay?: unknown;
  listeners: BoardListeners;
}

/** The canvases, and over them the board that takes keys and pointers. */
export function stage({ label, grid, overlay, listeners }: Stage): TemplateResult {
  const { onPointer, onFocusChange } = listeners;
  return html`<div class="stage" part="stage" dir="ltr">
    <canvas data-layer="back" width="0" aria-hidden="true"></canvas>
    <canvas data-layer="front" width="0" aria-hidden="true"></canvas>
    <div
      part="board"
      tabindex="0"
      role=${grid ? 'grid' : 'application'}
      aria-label=${label}
      aria-activedescendant=${grid ? cellId(grid.reading ?? grid.cursor) : nothing}
      aria-readonly=${grid?.isReadOnly || nothing}
      aria-description=${grid?.help ?? nothing}
      @focus=${onFocusChange}
      @blur=${onFocusChange}
      @click=${onPointer}
      @pointerdown=${onPointer}
      @pointermove=${onPointer}
      @pointerup=${onPointer}
      @pointerleave=${onPointer}
      @pointercancel=${onPointer}
    >
      ${grid && cellGrid(grid)}
    </div>
    ${overlay}
  </div>`;
}
