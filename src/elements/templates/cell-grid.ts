import { css, html, type TemplateResult } from 'lit';
import { range, type Size } from '../../core/grid.js';

export interface CellView {
  label: string;
  /** The classes of its marks, and whether each is on. */
  marks: Record<string, boolean>;
}

export interface CellGrid {
  size: Size;
  /** The cell that a screen reader is on, as its place in reading order. */
  cursor: number;
  describe(index: number): CellView;
}

export const cellId = (index: number): string => `c${index}`;

function cell(index: number, { label, marks }: CellView): TemplateResult {
  const classes = Object.keys(marks).filter((name) => marks[name]);
  return html`<div
    role="gridcell"
    id=${cellId(index)}
    data-cell=${index}
    aria-label=${label}
    class=${classes.join(' ')}
  ></div>`;
}

/**
 * The rows and cells that a screen reader finds over the canvas. They also carry the marks that
 * are best left to CSS, such as the hint.
 */
export function cellGrid({ size: { columns, rows }, describe }: CellGrid): TemplateResult[] {
  return range(rows).map((y) => {
    const indices = range(columns).map((x) => y * columns + x);
    return html`<div role="row">${indices.map((index) => cell(index, describe(index)))}</div>`;
  });
}

export const cellGridStyles = css`
  [role='grid'],
  [role='row'] {
    display: flex;
  }
  [role='grid'] {
    flex-direction: column;
  }
  [role='row'],
  [role='gridcell'] {
    flex: 1;
  }
  .hint {
    border-radius: var(--_mark-radius);
    box-shadow:
      inset 0 0 0 3px var(--_accent),
      inset 0 0 0 5px var(--_on-accent);
    animation: appear 0.25s 2;
  }
`;
