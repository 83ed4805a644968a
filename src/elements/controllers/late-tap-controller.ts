import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** About as long as it takes to see that a game has ended, and to stop tapping. */
const GUARD_MILLISECONDS = 700;

/**
 * Prevents accidental presses on buttons that appear as a game ends or restarts. For a moment,
 * elements of the class `sudden` ignore taps, and clicks of a mouse that has not moved.
 */
export class LateTapController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #isOver: () => boolean;
  #wasOver?: boolean;
  #changedAt = -Infinity;
  /** When the press behind the next click began, which may be before the buttons changed. */
  #pressedAt = Infinity;

  constructor(host: ReactiveControllerHost & Element, isOver: () => boolean) {
    this.#host = host;
    this.#isOver = isOver;
    host.addController(this);
  }

  hostConnected(): void {
    const root = this.#host.shadowRoot!;
    root.addEventListener('pointermove', this.#onMove, { capture: true, passive: true });
    root.addEventListener('pointerdown', this.#onPress, { capture: true });
    root.addEventListener('click', this.#onClick, { capture: true });
  }

  hostUpdated(): void {
    const isOver = this.#isOver();
    if (this.#wasOver === !isOver) this.#changedAt = performance.now();
    this.#wasOver = isOver;
  }

  readonly #onMove = (event: Event): void => {
    if ((event as PointerEvent).pointerType === 'mouse') this.#changedAt = -Infinity;
  };

  readonly #onPress = (): void => {
    this.#pressedAt = performance.now();
  };

  readonly #onClick = (event: Event): void => {
    const isLate = this.#pressedAt - this.#changedAt < GUARD_MILLISECONDS;
    this.#pressedAt = Infinity;
    // A click from a key or a screen reader has no `detail`, and is never accidental.
    if (!isLate || !(event as MouseEvent).detail) return;
    const isSudden = (node: EventTarget): boolean =>
      node instanceof Element && node.matches('.sudden');
    if (!event.composedPath().some(isSudden)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
