import { css, type TemplateResult } from 'lit';
import { range, type Size } from '../../core/grid.js';
import { html } from './html.js';

export interface CellView {
  label: string;
  /** The classes of its marks, and whether each is on. */
  marks: Record<string, boolean>;
}

export interface CellGrid {
  size: Size;
  /** The cell that a screen reader is on, as its place in reading order. */
  cursor: number;
  /** Given by a game with a cursor of its own, which Home, End and the like then move. */
  moveCursor?(index: number): void;
  describe(index: number): CellView;
  /** The cell that the keyboard is reading, where that is not the game's cursor. */
  reading?: number;
  isReadOnly?: boolean;
  /** How to read the grid, for a screen reader. */
  help?: string;
}

export const cellId = (index: number): string => `c${index}`;

function cell(index: number, { describe, reading }: CellGrid): TemplateResult {
  const { label, marks } = describe(index);
  const classes = Object.keys(marks).filter((name) => marks[name]);
  if (index === reading) classes.push('reading');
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
export function cellGrid(grid: CellGrid): TemplateResult[] {
  const { columns, rows } = grid.size;
  return range(rows).map((y) => {
    const indices = range(columns).map((x) => y * columns + x);
    return html`<div role="row">${indices.map((index) => cell(index, grid))}</div>`;
  });
}

export const cellGridStyles = css`
  div[role='grid'],
  [role='row'] {
    display: flex;
  }
  div[role='grid'] {
    flex-direction: column;
  }
  [role='row'],
  [role='gridcell'] {
    flex: 1;
  }
  :focus-visible .reading {
    border-radius: var(--_mark-radius);
    outline: 2px solid #000;
    outline-offset: -4px;
    box-shadow: inset 0 0 0 6px #fff;
  }
  .hint {
    border-radius: var(--_mark-radius);
    box-shadow:
      inset 0 0 0 3px var(--_accent),
      inset 0 0 0 5px var(--_on-accent);
    animation: appear 0.25s 2;
  }
`;
