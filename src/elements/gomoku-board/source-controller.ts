import { fetchText } from './fetch-text.js';

export interface SourceOptions {
  /** The file has come, or will not. */
  onSettled(error?: Error): void;
}

/** Fetches the file that `src` names. The last one asked for wins. */
export class SourceController {
  readonly #options: SourceOptions;
  #url?: string;
  #text?: string;
  #isLoading = false;

  constructor(options: SourceOptions) {
    this.#options = options;
  }

  get text(): string | undefined {
    return this.#text;
  }

  get isLoading(): boolean {
    return this.#isLoading;
  }

  follow(url: string | undefined): void {
    if (url === this.#url) return;
    this.#url = url;
    this.#text = undefined;
    this.#isLoading = url !== undefined;
    if (url) void this.#fetch(url);
  }

  async #fetch(url: string): Promise<void> {
    const [outcome] = await Promise.allSettled([fetchText(url)]);
    if (url !== this.#url) return;
    this.#isLoading = false;
    if (outcome.status === 'rejected') return this.#options.onSettled(outcome.reason);
    this.#text = outcome.value;
    this.#options.onSettled();
  }
}
