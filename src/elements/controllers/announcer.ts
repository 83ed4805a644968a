import type { ReactiveControllerHost } from 'lit';

/** What a screen reader is told of the last thing that happened. */
export class Announcer {
  readonly #host: ReactiveControllerHost;
  /** Words are looked up when they are shown, in the language of that moment. */
  #phrase?: () => string;
  #count = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get text(): string {
    return this.#phrase?.() ?? '';
  }

  /** Differs from one announcement to the next: a live region is silent unless its text does. */
  get padding(): string {
    return this.#count % 2 ? '\u00a0' : '';
  }

  announce(phrase?: () => string): void {
    this.#phrase = phrase;
    this.#count++;
    this.#host.requestUpdate();
  }
}
