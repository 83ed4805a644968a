import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface TickOptions {
  /** Milliseconds until the next tick, or nothing while no running clock is shown. */
  untilNext(): number | undefined;
  onTick(): void;
}

/** Tells its host when a clock that it shows is due to change. */
export class TickController implements ReactiveController {
  readonly #options: TickOptions;
  #timer = 0;

  constructor(host: ReactiveControllerHost, options: TickOptions) {
    this.#options = options;
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const wait = this.#options.untilNext();
    if (wait !== undefined) this.#timer = setTimeout(this.#options.onTick, wait);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
