import type { TemplateResult } from 'lit';
import { type Area, areaBetween, viewAt } from '../../core/gomoku/tree/index.js';
import type { Size } from '../../core/grid.js';
import { html, svg } from '../templates/html.js';
import type { EditorState } from './state.js';

/** Dims what the reader will not see. */
function outside({ from, to }: Area, { columns, rows }: Size): TemplateResult {
  const part = `M${from.x - 0.5} ${from.y - 0.5}H${to.x + 0.5}V${to.y + 0.5}H${from.x - 0.5}z`;
  return svg`<path class="unshown" d="M-2-2H${columns + 1}V${rows + 1}H-2z${part}" />
    <path class="shown" d=${part} />`;
}

/** What only an author sees over the board: the edge of the part shown, and the first of two points. */
export function overlay({ lesson, tools: { tool, anchor }, aim }: EditorState): TemplateResult {
  const { size } = lesson.tree;
  const isCropping = anchor && tool === 'view';
  const view = isCropping ? areaBetween(anchor, aim.point ?? anchor) : viewAt(lesson.node);
  // In cells. The grid stands a quarter of one up and to the right, clear of its coordinates.
  return html`<svg
    class="overlay"
    viewBox="-1.25 -.75 ${size.columns + 1} ${size.rows + 1}"
    aria-hidden="true"
  >
    ${view && outside(view, size)}
    ${anchor && svg`<circle class="anchor" cx=${anchor.x} cy=${anchor.y} r=".2" />`}
  </svg>`;
}
