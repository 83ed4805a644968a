import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { loadPicture, openPicture } from '../browser/pictures.js';

export interface PictureOptions {
  /** The one that the author asks for, or an empty text. */
  url(): string;
  /** Nothing is fetched for a game that is far from view. */
  isNear(): boolean;
  /** The picture has come or gone, or has failed. */
  onSettled(): void;
  onLoad(): void;
  onError(error: Error, from: 'author' | 'player'): void;
}

/** The picture that a game shows. The last one asked for wins, however slow the others are. */
export class PictureController implements ReactiveController {
  bitmap?: ImageBitmap;
  readonly #options: PictureOptions;
  #pending?: Promise<ImageBitmap>;
  #followed = '';

  constructor(host: ReactiveControllerHost, options: PictureOptions) {
    this.#options = options;
    host.addController(this);
  }

  get isLoading(): boolean {
    return this.#pending !== undefined;
  }

  /** Shows a file of the player's. */
  open(file: Blob): void {
    void this.#show(openPicture(file), 'player');
  }

  hostUpdate(): void {
    const url = this.#options.url();
    if (url === this.#followed || !this.#options.isNear()) return;
    this.#followed = url;
    void this.#show(url ? loadPicture(url) : undefined, 'author');
  }

  async #show(pending: Promise<ImageBitmap> | undefined, from: 'author' | 'player'): Promise<void> {
    this.#pending = pending;
    const [outcome] = await Promise.allSettled([pending]);
    if (pending !== this.#pending) return;
    this.#pending = undefined;
    if (outcome.status === 'fulfilled') {
      this.bitmap = outcome.value;
      this.#options.onLoad();
    } else {
      this.#options.onError(outcome.reason, from);
    }
    this.#options.onSettled();
  }
}
