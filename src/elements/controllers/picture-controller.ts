import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { addressOf } from '../browser/child-pictures.js';
import { loadChildPicture } from '../browser/child-source.js';
import { findPart } from '../browser/parts.js';
import { loadPicture, openPicture } from '../browser/pictures.js';

export interface PictureOptions {
  /** The address that the author asks for, or an empty text, and the child that has it. */
  source(): { url: string; child?: HTMLImageElement };
  /** Nothing is fetched for a game that is far from view. */
  isNear(): boolean;
  /** Called when the picture has loaded, failed or been removed. */
  onSettled(): void;
  onLoad(): void;
  onError(error: Error, from: 'author' | 'player'): void;
}

interface Request {
  from: 'author' | 'player';
  load(isRetry: boolean): Promise<ImageBitmap> | undefined;
}

interface Preloaded {
  url: string;
  /** Absent once it has failed. */
  bitmap?: Promise<ImageBitmap>;
}

/** The picture that a game shows. The last one asked for wins, however slow the others are. */
export class PictureController implements ReactiveController {
  bitmap?: ImageBitmap;
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: PictureOptions;
  #pending?: Promise<ImageBitmap>;
  /** The request that gave the bitmap, kept for `reload`. */
  #shown?: Request;
  /** The request for the author's picture, if it failed. */
  #failed?: Request;
  #followed = '';
  #preloaded?: Preloaded;

  constructor(host: ReactiveControllerHost & Element, options: PictureOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** What the author asks for. */
  get source(): ReturnType<PictureOptions['source']> {
    return this.#options.source();
  }

  get isLoading(): boolean {
    return this.#pending !== undefined;
  }

  /** Whether the author's picture failed to load. */
  get hasFailed(): boolean {
    return this.#failed !== undefined;
  }

  /** Whether the bitmap is a file of the player's. */
  get isPlayersFile(): boolean {
    return this.#shown?.from === 'player';
  }

  /** Shows a file of the player's. */
  open(file: Blob): void {
    void this.#show({ from: 'player', load: () => openPicture(file) });
  }

  /** Fetches and decodes a child that will be asked for next. */
  preload(child: HTMLImageElement): void {
    const url = addressOf(child);
    if (url === this.#preloaded?.url || !this.#options.isNear()) return;
    const preloaded: Preloaded = { url, bitmap: this.#loadChild(child) };
    // One that fails now is asked for again in its turn, and reported then.
    preloaded.bitmap!.catch(() => delete preloaded.bitmap);
    this.#preloaded = preloaded;
  }

  /** Makes the bitmap again. Its pixels are lost when the graphics process restarts. */
  reload(): void {
    if (this.#shown && !this.isLoading) void this.#show(this.#shown);
  }

  /** Loads the author's picture again after a failure. */
  retry(): void {
    if (!this.#failed || this.isLoading) return;
    void this.#show(this.#failed, true);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.#options.isNear()) return;
    const { url, child } = this.#options.source();
    if (url === this.#followed) return;
    this.#followed = url;
    const load: Request['load'] = (isRetry) => {
      if (!url) return undefined;
      if (!child) return loadPicture(url);
      const preloaded = this.#preloaded;
      this.#preloaded = undefined;
      return (preloaded?.url === url && preloaded.bitmap) || this.#loadChild(child, isRetry);
    };
    this.#failed = undefined;
    void this.#show({ from: 'author', load });
  }

  #loadChild(child: HTMLImageElement, isRetry = false): Promise<ImageBitmap> {
    const board = findPart(this.#host, 'board')!.getBoundingClientRect();
    return loadChildPicture(child, board, isRetry);
  }

  async #show(request: Request, isRetry = false): Promise<void> {
    const pending = request.load(isRetry);
    this.#pending = pending;
    const [outcome] = await Promise.allSettled([pending]);
    if (pending !== this.#pending) return;
    this.#pending = undefined;
    if (outcome.status === 'fulfilled') {
      this.bitmap = outcome.value;
      this.#shown = request;
      this.#failed = undefined;
      this.#options.onLoad();
    } else {
      if (request.from === 'author') this.#failed = request;
      this.#options.onError(outcome.reason, request.from);
    }
    this.#options.onSettled();
  }
}
