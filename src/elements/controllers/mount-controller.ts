import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { releaseHeldSpace } from '../browser/held-space.js';
import { peersOf } from '../browser/place.js';

const MANY_GAMES = 4;

/**
 * Schedules a game's first render. With many games, each renders in a task of its own, so that the
 * page stays responsive.
 */
export class MountController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #renderNow: () => void;
  #isWaiting = false;
  #timer = 0;

  constructor(host: ReactiveControllerHost & Element, renderNow: () => void) {
    this.#host = host;
    this.#renderNow = renderNow;
    host.addController(this);
  }

  get mayRender(): boolean {
    return this.#host.isConnected && !this.#isWaiting;
  }

  /** Renders without waiting for the game's turn. */
  renderNow(): void {
    if (!this.#isWaiting) return;
    clearTimeout(this.#timer);
    this.#isWaiting = false;
    this.#renderNow();
  }

  hostConnected(): void {
    clearTimeout(this.#timer);
    this.#isWaiting = peersOf(this.#host).length >= MANY_GAMES;
    if (!this.#isWaiting) return;
    this.#timer = setTimeout(() => {
      this.renderNow();
      this.#host.getBoundingClientRect();
    });
  }

  hostUpdate(): void {
    releaseHeldSpace(this.#host);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
