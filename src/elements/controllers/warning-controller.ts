import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Report } from '../../core/settings.js';

/** Reports errors by `error` events, and the author's mistakes also in the console. */
export class WarningController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #seen = new Set<string>();
  readonly #waiting: Error[] = [];

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  /** Queues an author's mistake, once. It is reported at `flush`, when listeners can safely run. */
  warn(error: Error): void {
    if (!this.#seen.has(error.message)) this.#waiting.push(error);
    this.#seen.add(error.message);
  }

  /** For a parser of settings. */
  readonly report: Report = (_, error) => this.warn(error);

  flush(): void {
    for (const error of this.#waiting.splice(0)) {
      console.warn(`<${this.#host.localName}> ${error.message}`);
      this.dispatch(error);
    }
  }

  /** For a fault that is not the author's, such as a file that the player opened. */
  dispatch(error: Error): void {
    const event = new CustomEvent('error', { detail: { message: error.message } });
    // As on the browser's own error events, `error` is the Error itself, with its code and values.
    this.#host.dispatchEvent(Object.assign(event, { error }));
  }

  hostUpdated(): void {
    this.flush();
  }
}
