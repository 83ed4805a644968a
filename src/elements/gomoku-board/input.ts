import { type Cell, cellOf, indexOf, neighbour, type Size } from '../../core/grid.js';
import { arrowOf, isConfirm } from '../browser/keys.js';
import { activatedCell } from '../browser/pointer.js';
import { type Aim, follow, NO_AIM } from './aim.js';

export interface PointInputOptions {
  size(): Size;
  choose(point: Cell): void;
  /** Whether a finger on a small point only aims at first. Without this, it always does. */
  needsSecondTap?(point: Cell): boolean;
  onAim(): void;
}

/** Turns pointers and keys into points of the board. */
export class PointInput {
  aim: Aim = NO_AIM;
  /** The keyboard's point, as its place in reading order. */
  cursor = 0;
  readonly #options: PointInputOptions;

  constructor(options: PointInputOptions) {
    this.#options = options;
  }

  /** Puts the cursor in the middle of a new board. */
  reset(): void {
    const size = this.#options.size();
    this.aim = NO_AIM;
    this.cursor = indexOf(size, Math.floor(size.columns / 2), Math.floor(size.rows / 2));
  }

  /** Forgets a first tap, as the position has changed since. */
  dropFingerAim(): void {
    if (this.aim.kind === 'aimed') this.aim = NO_AIM;
  }

  moveCursor(index: number): void {
    this.cursor = index;
    this.#setAim({ kind: 'key', point: cellOf(this.#options.size(), index) });
  }

  /** Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean {
    const size = this.#options.size();
    const direction = arrowOf(event);
    if (direction < 0 && !isConfirm(event)) return false;
    const next = direction < 0 ? -1 : neighbour(size, this.cursor, direction);
    this.moveCursor(next < 0 ? this.cursor : next);
    if (isConfirm(event) && !event.repeat) this.#options.choose(cellOf(size, this.cursor));
    return true;
  }

  onPointer(event: PointerEvent, place: Cell): void {
    const size = this.#options.size();
    const activated = activatedCell(event);
    if (activated !== undefined) this.#options.choose(cellOf(size, activated));
    if (event.type === 'click') return;
    const gesture = follow(this.aim, event, size, place);
    const { point } = gesture.aim;
    const isSure = gesture.aim.kind === 'aimed' && this.#options.needsSecondTap?.(point!) === false;
    const { aim, played } = isSure ? { aim: NO_AIM, played: point } : gesture;
    this.#setAim(aim);
    if (!played) return;
    this.cursor = indexOf(size, played.x, played.y);
    this.#options.choose(played);
  }

  #setAim(aim: Aim): void {
    const hasChanged = JSON.stringify(aim) !== JSON.stringify(this.aim);
    this.aim = aim;
    if (hasChanged) this.#options.onAim();
  }
}
