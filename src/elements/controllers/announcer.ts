import type { ReactiveControllerHost } from 'lit';

/** What a screen reader is told of the last thing that happened. */
export class Announcer {
  readonly #host: ReactiveControllerHost;
  /** A function, so that the text follows a change of language. */
  #phrase?: () => string;
  #count = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get text(): string {
    return this.#phrase?.() ?? '';
  }

  /** Alternates, because a live region does not speak the same text twice. */
  get padding(): string {
    return this.#count % 2 ? '\u00a0' : '';
  }

  announce(phrase?: () => string): void {
    this.#phrase = phrase;
    this.#count++;
    this.#host.requestUpdate();
  }
}
