import type { ReactiveControllerHost } from 'lit';
import type { Cell, Size } from '../../core/grid.js';
import { placeOnBoard } from '../browser/pointer.js';

export interface InputOptions {
  size(): Size;
  /** Returns whether the game took the key. */
  onKey(event: KeyboardEvent): boolean;
  /** The place is in cells, with fractions, and may lie off the board. */
  onPointer(event: PointerEvent, place: Cell): void;
}

/** The board's listeners: which keys and pointers reach the game, and which are left to the page. */
export class InputController {
  readonly #host: ReactiveControllerHost;
  readonly #options: InputOptions;

  constructor(host: ReactiveControllerHost, options: InputOptions) {
    this.#host = host;
    this.#options = options;
  }

  readonly onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#options.onKey(event)) event.preventDefault();
  };

  readonly onPointer = (event: PointerEvent): void => {
    if (event.button > 0) return;
    this.#options.onPointer(event, placeOnBoard(event, this.#options.size()));
  };

  readonly onFocusChange = (): void => this.#host.requestUpdate();
}
