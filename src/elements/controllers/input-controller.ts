import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Cell, Size } from '../../core/grid.js';
import { isShortcut } from '../browser/keys.js';
import { DIALOGS, pathWithin, scrolls, takesPress, usesKey } from '../browser/native-input.js';
import { placeOnBoard } from '../browser/pointer.js';

/** The events of a drag, as pointer, touch and mouse events. */
const GESTURE_EVENTS = [
  ...['pointermove', 'pointerup', 'pointercancel'],
  ...['mousedown', 'mousemove', 'mouseup'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
];
/** A finger that has gone this far is swiping, and not tapping. */
const SWIPE_PIXELS = 16;

export interface InputOptions {
  size(): Size;
  focusBoard(): void;
  /** Whether the game handles a mouse or pen press anywhere on the board. */
  takesMouse(): boolean;
  /** Handles a key that reads the board without playing. Returns whether it took the key. */
  onReadingKey(event: KeyboardEvent): boolean;
  /** Returns whether the game took the key. */
  onKey(event: KeyboardEvent): boolean;
  /** The place is in cells, with fractions, and may lie off the board. */
  onPointer(event: PointerEvent, place: Cell): void;
}

const isBoard = (element: Element): boolean => element.part.contains('board');

const isForControl = (event: KeyboardEvent, control: Element): boolean =>
  event.defaultPrevented || (!isShortcut(event) && usesKey(control, event));

const isHover = (event: Event): boolean =>
  event instanceof MouseEvent && event.type.endsWith('move') && !event.buttons;

/**
 * Stops the keys and gestures that the game or its controls handle from reaching the page. All
 * other events bubble, and so does every `click`.
 */
export class InputController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: InputOptions;
  /**
   * The keys whose `keydown` was handled. Their `keyup` is stopped too, as some pages act on it.
   */
  readonly #takenKeys = new Set<string>();
  #ownsGesture = false;
  /** The last press, until a key is used. */
  #press?: PointerEvent;

  constructor(host: ReactiveControllerHost & Element, options: InputOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Adding the same listeners again, when the host comes back to a page, does nothing. */
  hostConnected(): void {
    this.#listen(['keydown'], this.#onKeyDown);
    this.#listen(['keypress', 'keyup'], this.#onRestOfKey);
    this.#listen(['pointerdown'], this.#onPress);
    this.#listen(GESTURE_EVENTS, this.#onRestOfGesture, { passive: true });
    this.#listen(['wheel'], this.#onWheel, { passive: true });
    this.#listen(['change'], this.#onChange);
  }

  hostDisconnected(): void {
    this.#endGesture();
  }

  /** The board's own listener, for pointer events and `click`. */
  readonly onPointer = (event: PointerEvent): void => {
    if (event.button > 0) return;
    // A carousel may have cancelled `pointerdown`, which would have focused the board.
    if (event.type === 'click' && event.detail) this.#options.focusBoard();
    const heard = this.#endsSwipeOfPage(event) ? new PointerEvent('pointercancel', event) : event;
    this.#options.onPointer(heard, placeOnBoard(event, this.#options.size()));
  };

  readonly onFocusChange = (): void => this.#host.requestUpdate();

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }

  #listen<E extends Event>(
    types: string[],
    listener: (event: E) => void,
    options?: AddEventListenerOptions,
  ): void {
    for (const type of types) this.#root.addEventListener(type, listener as EventListener, options);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const [target] = pathWithin(this.#root, event);
    this.#press = undefined;
    this.#takenKeys.delete(event.code);
    if (!target) return;
    if (isBoard(target) || !isForControl(event, target)) {
      if (!this.#offerToGame(event, target)) return;
      event.preventDefault();
    }
    event.stopPropagation();
    this.#takenKeys.add(event.code);
  };

  /** Passes the game a key that the focused control does not use, and focuses the board. */
  #offerToGame(event: KeyboardEvent, target: Element): boolean {
    if (isBoard(target) && this.#options.onReadingKey(event)) return true;
    if (isShortcut(event) || target.closest(DIALOGS) || !this.#options.onKey(event)) return false;
    if (this.#root.activeElement === target) this.#options.focusBoard();
    return true;
  }

  readonly #onRestOfKey = (event: KeyboardEvent): void => {
    if (this.#takenKeys.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup') this.#takenKeys.delete(event.code);
  };

  readonly #onPress = (event: PointerEvent): void => {
    const path = pathWithin(this.#root, event);
    const isMouseOnBoard = event.pointerType !== 'touch' && path.some(isBoard);
    this.#press = event;
    this.#ownsGesture =
      event.button === 0 &&
      (path.some(takesPress) || (isMouseOnBoard && this.#options.takesMouse()));
    if (!this.#ownsGesture) return;
    event.stopPropagation();
    // Touch and mouse events come after pointer events, so a gesture lasts until the next press.
    addEventListener('pointerdown', this.#endGesture, { capture: true });
  };

  readonly #endGesture = (): void => {
    this.#ownsGesture = false;
    removeEventListener('pointerdown', this.#endGesture, { capture: true });
  };

  readonly #onRestOfGesture = (event: Event): void => {
    if (this.#ownsGesture && !isHover(event)) event.stopPropagation();
  };

  readonly #onWheel = (event: WheelEvent): void => {
    const isVertical = Math.abs(event.deltaY) > Math.abs(event.deltaX);
    if (isVertical && pathWithin(this.#root, event).some(scrolls)) event.stopPropagation();
  };

  /** After a pick by pointer, focus the board: a `<select>` would keep the arrow keys. */
  readonly #onChange = (event: Event): void => {
    const [target] = pathWithin(this.#root, event);
    if (this.#press && target?.matches('select') && !target.closest(DIALOGS)) {
      this.#options.focusBoard();
    }
  };

  /** Detects the end of a swipe on a carousel, for which no `pointercancel` fires. */
  #endsSwipeOfPage({ type, pointerType, clientX, clientY }: PointerEvent): boolean {
    const press = this.#press;
    if (type !== 'pointerup' || pointerType !== 'touch' || this.#ownsGesture || !press)
      return false;
    return Math.hypot(clientX - press.clientX, clientY - press.clientY) > SWIPE_PIXELS;
  }
}
