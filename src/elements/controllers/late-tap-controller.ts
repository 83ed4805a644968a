import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** About as long as it takes to see that a game has ended, and to stop tapping. */
const GUARD_MILLISECONDS = 700;

/**
 * As a game ends or begins again, other buttons come under the finger. For a moment, whatever has
 * the class `sudden` ignores a tap, and a click of a mouse that has not moved since.
 */
export class LateTapController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #isOver: () => boolean;
  #wasOver?: boolean;
  #changedAt = -Infinity;
  /** Of the press that the next click will end. It may be from before the change. */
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
    // A key, or a screen reader, presses only what it is on.
    if (!isLate || !(event as MouseEvent).detail) return;
    const isSudden = (node: EventTarget): boolean =>
      node instanceof Element && node.matches('.sudden');
    if (!event.composedPath().some(isSudden)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
