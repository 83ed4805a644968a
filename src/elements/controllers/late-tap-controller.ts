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
  #isPressLate = false;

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
    if (this.#wasOver === !isOver) {
      this.#changedAt = performance.now();
      // A finger that is down already was not aiming at this either.
      this.#isPressLate = true;
    }
    this.#wasOver = isOver;
  }

  readonly #onMove = (event: Event): void => {
    if ((event as PointerEvent).pointerType === 'mouse') this.#changedAt = -Infinity;
  };

  readonly #onPress = (): void => {
    this.#isPressLate = performance.now() - this.#changedAt < GUARD_MILLISECONDS;
  };

  readonly #onClick = (event: Event): void => {
    // A key, or a screen reader, presses only what it is on.
    if (!this.#isPressLate || !(event as MouseEvent).detail) return;
    const isSudden = (node: EventTarget): boolean =>
      node instanceof Element && node.matches('.sudden');
    if (!event.composedPath().some(isSudden)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
