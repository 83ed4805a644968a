import { type Cell, indexOf, neighbour, opposite } from '../../core/grid.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { arrowOf, isConfirm } from '../browser/keys.js';
import { activatedCell } from '../browser/pointer.js';
import { Drag } from './drag.js';

export interface PuzzleInputOptions {
  game(): Puzzle;
  /** Returns whether the tile moved. */
  slide(tile: number): boolean;
  swap(tile: number, other: number): void;
  /** The player tried a tile that cannot move, or the gap, or else an edge. */
  onRefuse(tile?: number): void;
  /** A tile has been picked up, or put down where it was. */
  onPick(tile?: number): void;
  /** Called when the keyboard cursor moves. */
  onAim(): void;
  /** The tiles under the pointer have been pulled or let go. */
  onDrag(): void;
}

/** Turns keys, taps and drags into slides and swaps. */
export class PuzzleInput {
  /** In swapping, the tile that waits for a second. */
  picked?: number;
  /** In swapping, the cell that the keyboard is on. */
  cursor = 0;
  /** By pointer. A child's hand may rest on the board while another finger plays. */
  readonly #drags = new Map<number, Drag>();
  readonly #options: PuzzleInputOptions;

  constructor(options: PuzzleInputOptions) {
    this.#options = options;
  }

  /** The one that is shown: a finger that is dragging, or else the one that has pulled furthest. */
  get drag(): Drag | undefined {
    const drags = [...this.#drags.values()];
    return drags.find(({ isTap }) => !isTap) ?? drags.sort((a, b) => b.reach - a.reach)[0];
  }

  /** Lets go of whatever is held. */
  release(): void {
    this.#drags.clear();
    this.picked = undefined;
  }

  readonly moveCursor = (cell: number): void => {
    this.cursor = cell;
    this.#options.onAim();
  };

  /** Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean {
    const game = this.#options.game();
    if (game.mode === 'swap') return this.#onSwappingKey(game, event);
    const direction = arrowOf(event);
    if (direction < 0) return false;
    const cell = neighbour(game, game.tiles.indexOf(0), opposite(direction));
    if (cell >= 0 || !event.repeat) this.#tap(game, cell);
    return true;
  }

  onPointer(event: PointerEvent, place: Cell): void {
    const game = this.#options.game();
    const activated = activatedCell(event);
    if (activated !== undefined) this.#tap(game, activated);
    else if (event.type === 'pointerdown') this.#press(game, event, place);
    else if (event.type !== 'click') this.#follow(event, place);
  }

  #onSwappingKey(game: Puzzle, event: KeyboardEvent): boolean {
    const direction = arrowOf(event);
    if (direction >= 0) {
      const next = neighbour(game, this.cursor, direction);
      if (next >= 0) this.moveCursor(next);
    } else if (isConfirm(event) && !game.result) {
      if (!event.repeat) this.#tap(game, this.cursor);
    } else if (event.key === 'Escape' && this.picked) {
      this.#pick(undefined);
    } else {
      return false;
    }
    return true;
  }

  #press(game: Puzzle, event: PointerEvent, place: Cell): void {
    if (game.result || indexOf(game, Math.floor(place.x), Math.floor(place.y)) < 0) return;
    // No other finger is down, so any that is still listed was lost.
    if (event.isPrimary) this.#drags.clear();
    this.#drags.set(event.pointerId, new Drag(game, event, place));
    // A script's event has no pointer to capture.
    if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#options.onDrag();
  }

  #follow(event: PointerEvent, place: Cell): void {
    const drag = this.#drags.get(event.pointerId);
    if (!drag) return;
    drag.follow(event, place);
    // A second finger must not spoil a drag that is under way.
    const mayPlay = drag === this.drag || this.drag!.isTap;
    if (event.type !== 'pointermove') this.#drags.delete(event.pointerId);
    if (event.type === 'pointerup' && mayPlay) this.#letGo(drag);
    this.#options.onDrag();
  }

  #letGo({ cell, target, isTap, slides }: Drag): void {
    const game = this.#options.game();
    if (target !== undefined) this.#swap(game, game.tiles[cell], target);
    else if (game.mode === 'swap' ? isTap : slides) this.#tap(game, cell);
  }

  #tap(game: Puzzle, cell: number): void {
    if (game.result) return;
    const tile = game.tiles[cell];
    if (game.mode === 'slide') {
      if (!this.#options.slide(tile)) this.#options.onRefuse(tile);
    } else if (this.picked && this.picked !== tile) {
      this.#swap(game, this.picked, cell);
    } else {
      this.cursor = cell;
      this.#pick(this.picked ? undefined : tile);
    }
  }

  #pick(tile: number | undefined): void {
    this.picked = tile;
    this.#options.onPick(tile);
  }

  #swap(game: Puzzle, tile: number, cell: number): void {
    this.cursor = cell;
    this.#options.swap(tile, game.tiles[cell]);
  }
}
