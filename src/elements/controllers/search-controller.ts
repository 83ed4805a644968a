import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Search } from '../../core/search.js';
import { inSlices } from '../browser/slices.js';

/** Runs searches for one position, and ends them when it changes or the host is removed. */
export class SearchController implements ReactiveController {
  readonly #subscribers: (() => void)[] = [];
  /** Made on demand: an abort records a stack trace, which is slow while a page starts. */
  #current?: AbortController;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** Aborts at the next `cancel`. */
  get signal(): AbortSignal {
    this.#current ??= new AbortController();
    return this.#current.signal;
  }

  /** Resolves to null if it is cancelled first. */
  run<T>(search: Search<T>): Promise<T | null> {
    return inSlices(search, this.signal);
  }

  /** Lets state that depends on the position, such as a hint, be cleared with it. */
  onCancel(subscriber: () => void): void {
    this.#subscribers.push(subscriber);
  }

  cancel(): void {
    this.#current?.abort();
    this.#current = undefined;
    for (const subscriber of this.#subscribers) subscriber();
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
