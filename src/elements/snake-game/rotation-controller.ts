import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Detects a change between portrait and landscape. */
export class RotationController implements ReactiveController {
  readonly #onRotate: () => void;
  #connection?: AbortController;

  constructor(host: ReactiveControllerHost, onRotate: () => void) {
    this.#onRotate = onRotate;
    host.addController(this);
  }

  hostConnected(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    screen.orientation?.addEventListener('change', this.#onRotate, { signal });
    // An iframe changes shape whenever it follows the height of the game.
    if (parent !== window) return;
    matchMedia('(orientation: portrait)').addEventListener('change', this.#onRotate, { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }
}
