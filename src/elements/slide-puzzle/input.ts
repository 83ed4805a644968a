import { type Cell, neighbour, opposite } from '../../core/grid.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { arrowOf } from '../browser/keys.js';
import { activatedCell } from '../browser/pointer.js';
import { Drag } from './drag.js';

export interface PuzzleInputOptions {
  game(): Puzzle;
  slide(tile: number): void;
  /** The tiles under the pointer have been pulled or let go. */
  onDrag(): void;
}

/** Turns keys, clicks and drags into slides. */
export class PuzzleInput {
  drag?: Drag;
  readonly #options: PuzzleInputOptions;

  constructor(options: PuzzleInputOptions) {
    this.#options = options;
  }

  cancelDrag(): void {
    this.drag = undefined;
  }

  /** Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean {
    const game = this.#options.game();
    const direction = arrowOf(event);
    if (direction < 0) return false;
    const gap = game.tiles.indexOf(0);
    this.#options.slide(game.tiles[neighbour(game, gap, opposite(direction))]);
    return true;
  }

  onPointer(event: PointerEvent, place: Cell): void {
    const game = this.#options.game();
    const activated = activatedCell(event);
    if (activated !== undefined) {
      this.#options.slide(game.tiles[activated]);
    } else if (event.type === 'pointerdown') {
      this.drag = new Drag(game, event, place);
      // A script's event has no pointer to capture.
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } else if (event.type !== 'click' && this.drag?.follow(event, place)) {
      if (event.type !== 'pointermove') this.#letGo(this.drag, event);
      this.#options.onDrag();
    }
  }

  #letGo(drag: Drag, event: PointerEvent): void {
    this.drag = undefined;
    if (event.type === 'pointerup' && drag.slides) this.#options.slide(drag.run.at(-1)!);
  }
}
