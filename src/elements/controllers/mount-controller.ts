import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { releaseHeldSpace } from '../browser/held-space.js';
import { peersOf } from '../browser/place.js';

const MANY_GAMES = 4;

/**
 * Times a game's first render in a page. Where there are many games each gets a task of its own,
 * with the layout that it causes, so that the page stays responsive.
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
  hurry(): void {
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
      this.hurry();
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
