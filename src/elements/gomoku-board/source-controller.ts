import { fetchText } from './fetch-text.js';

export interface SourceOptions {
  /** The file has come, or has failed to. */
  onSettled(error?: Error): void;
}

/** Fetches the file that `src` names. The last one asked for wins. */
export class SourceController {
  readonly #options: SourceOptions;
  #url = '';
  #text?: string;
  #request?: Promise<string>;

  constructor(options: SourceOptions) {
    this.#options = options;
  }

  get text(): string | undefined {
    return this.#text;
  }

  /** Nothing once the file is there, or where none is wanted. */
  get state(): 'loading' | 'failed' | undefined {
    if (!this.#url || this.#text !== undefined) return undefined;
    return this.#request ? 'loading' : 'failed';
  }

  /** @param url an empty one for no file */
  follow(url: string): void {
    if (url === this.#url) return;
    this.#url = url;
    this.retry();
  }

  retry(): void {
    this.#text = undefined;
    this.#request = this.#url ? fetchText(this.#url) : undefined;
    if (this.#request) void this.#await(this.#request);
  }

  /** What came is no game, as when a network's login page stands in for it. */
  discard(): void {
    this.#text = undefined;
  }

  async #await(request: Promise<string>): Promise<void> {
    const [outcome] = await Promise.allSettled([request]);
    if (request !== this.#request) return;
    this.#request = undefined;
    if (outcome.status === 'rejected') return this.#options.onSettled(outcome.reason);
    this.#text = outcome.value;
    this.#options.onSettled();
  }
}
