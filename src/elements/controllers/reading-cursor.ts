import type { ReactiveControllerHost } from 'lit';
import type { Size } from '../../core/grid.js';
import { cellAfterKey, isConfirm, isShortcut } from '../browser/keys.js';

export interface ReadableGrid {
  size: Size;
  /** The cell that the game points a screen reader to. */
  cursor: number;
  /** Given by a game with a cursor of its own, which the reading keys then move. */
  moveCursor?(index: number): void;
}

export interface ReadingOptions {
  isReadOnly(): boolean;
  /** The reading keys, described for a screen reader. */
  help(): string;
}

const isSamePlace = (a: ReadableGrid, b: ReadableGrid): boolean =>
  a.cursor === b.cursor && a.size.columns === b.size.columns && a.size.rows === b.size.rows;

/** Lets the keyboard visit every cell of a board without changing the game. */
export class ReadingCursor {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: ReadingOptions;
  #grid?: ReadableGrid;
  /** The cell being read, until the game moves its own cursor. */
  #cell?: number;

  constructor(host: ReactiveControllerHost & Element, options: ReadingOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** Adds the reading position and its help to the grid that is about to be rendered. */
  follow<Grid extends ReadableGrid>(grid: Grid | undefined): Grid | undefined {
    if (!grid || !this.#grid || !isSamePlace(grid, this.#grid)) this.#cell = undefined;
    this.#grid = grid;
    const { isReadOnly, help } = this.#options;
    return grid && { isReadOnly: isReadOnly(), help: help(), ...grid, reading: this.#cell };
  }

  /** Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean {
    const grid = this.#grid;
    if (!grid) return false;
    if (isConfirm(event) && !isShortcut(event)) return this.#activate(event);
    const next = cellAfterKey(event, grid.size, this.#cell ?? grid.cursor);
    if (next === undefined) return false;
    if (grid.moveCursor) grid.moveCursor(next);
    else this.#cell = next;
    this.#host.requestUpdate();
    return true;
  }

  /** Plays the cell being read, the way that a screen reader would. */
  #activate({ repeat }: KeyboardEvent): boolean {
    if (this.#cell === undefined || this.#options.isReadOnly()) return false;
    const cell = this.#host.shadowRoot!.querySelector(`[data-cell="${this.#cell}"]`);
    if (!repeat) cell?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    return true;
  }
}
