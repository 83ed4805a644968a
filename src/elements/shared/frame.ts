import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Control } from './toolbar.js';

/** What a game shows at this moment. The frame round it is the same for all. */
export interface View {
  /** Added to the frame's, for the game's own styles. */
  classes?: string;
  counters: unknown;
  /** The game's own; restart, replay and share are added to them. */
  controls: Control[];
  /** The board's accessible name. */
  label: string;
  /** The two lines of the prompt. */
  title?: unknown;
  detail: string;
  action?: [label: string, run: () => void];
  /** What a screen reader is told of the present state. */
  spoken?: string;
  /** The accessible grid, and the cell of it that is current. */
  cells?: unknown;
  cursor?: number;
  /** Over the board, beside the prompt, and below it. */
  overlay?: unknown;
  aside?: unknown;
  footer?: unknown;
}

export interface Frame {
  classes: string;
  language: string;
  name: string;
  toolbar: unknown;
  /** The prompt, or the replay controls. */
  strip: unknown;
  notice: unknown;
  spoken: string;
  swatches: string[];
  showsChildren: boolean;
  onFocus(): void;
  onKey(event: KeyboardEvent): void;
  onPointer(event: PointerEvent): void;
}

export const frame = (view: View, parts: Frame): TemplateResult =>
  html`<div
      part="frame"
      class=${parts.classes}
      role="group"
      aria-label=${parts.name}
      lang=${parts.language}
      dir="auto"
      tabindex="-1"
    >
      ${parts.toolbar}
      <div class="stage" part="stage" dir="ltr">
        <canvas width="0" aria-hidden="true"></canvas><canvas width="0" aria-hidden="true"></canvas>
        <div
          part="board"
          tabindex="0"
          role=${view.cells ? 'grid' : 'application'}
          aria-label=${view.label}
          aria-activedescendant=${view.cells ? `c${view.cursor}` : nothing}
          @focus=${parts.onFocus}
          @blur=${parts.onFocus}
          @keydown=${parts.onKey}
          @click=${parts.onPointer}
          @pointerdown=${parts.onPointer}
          @pointermove=${parts.onPointer}
          @pointerup=${parts.onPointer}
          @pointerleave=${parts.onPointer}
          @pointercancel=${parts.onPointer}
        >
          ${view.cells}
        </div>
        ${view.overlay}
      </div>
      <div class="strip">${parts.strip}${view.aside}${parts.notice}</div>
      ${view.footer}
      <p class="unseen" role="status">${parts.spoken}</p>
      <p class="unseen"><i></i>${parts.swatches.map((name) => html`<i class=${name}></i>`)}</p>
    </div>
    <slot ?hidden=${!parts.showsChildren}></slot>`;
