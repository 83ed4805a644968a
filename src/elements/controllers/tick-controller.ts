import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Updates its host when a clock that it shows is due to change. */
export class TickController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #nextTick: () => number | undefined;
  #timer = 0;

  /** @param nextTick milliseconds from now, or nothing while no one sees a clock run */
  constructor(host: ReactiveControllerHost, nextTick: () => number | undefined) {
    this.#host = host;
    this.#nextTick = nextTick;
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const wait = this.#nextTick();
    if (wait !== undefined) this.#timer = setTimeout(() => this.#host.requestUpdate(), wait);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
