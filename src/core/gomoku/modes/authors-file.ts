import type { Size } from '../../grid.js';
import type { Search } from '../../search.js';
import { sizeText } from '../../settings.js';
import { readingPosition } from '../author-game.js';
import type { GameFile } from '../formats/index.js';
import { watched } from '../problems/watched.js';
import type { BoardHost } from './host.js';

interface FileRequest {
  /** It overrides `src`. */
  position?: string;
  src?: string;
  /** The board for a list of moves that names none. */
  size: Size;
}

/** `failed`: it could not be fetched. `broken`: it is no game. */
export type AuthorsFile =
  | { state: 'none' | 'loading' | 'failed'; file?: undefined }
  | { state: 'broken'; fault: Error; file?: undefined }
  | { state: 'ready'; file: GameFile };

export interface LoaderOptions extends Pick<BoardHost, 'fetchText' | 'runReading'> {
  /** Slow work on a file that has been read, to be done before it counts as ready. */
  prepare(file: GameFile): Search<void>;
  onSettled(error?: Error): void;
}

/** Fetches and reads the author's file. The last one asked for wins. */
export class AuthorsFileLoader {
  current: AuthorsFile = { state: 'none' };
  readonly #options: LoaderOptions;
  #request?: FileRequest;
  #fetched?: Promise<string>;
  #attempts = 0;

  constructor(options: LoaderOptions) {
    this.#options = options;
  }

  request(request: FileRequest): void {
    const old = this.#request;
    const isSameText = old?.position === request.position && old?.src === request.src;
    if (old && isSameText && sizeText(old.size) === sizeText(request.size)) return;
    this.#request = request;
    if (isSameText) this.#begin();
    else this.retry();
  }

  /** Fetches a broken file again too, as it may have been a network's login page. */
  retry(): void {
    const { position, src } = this.#request!;
    this.#fetched = src && !position ? this.#options.fetchText(src) : undefined;
    this.#begin();
  }

  #begin(): void {
    this.#attempts++;
    const attempt = this.#attempts;
    const isLatest = (): boolean => attempt === this.#attempts;
    const read = (text: string): AuthorsFile | null | Promise<AuthorsFile | null> =>
      this.#options.runReading(text, watched(this.#reading(text), isLatest));
    const { position } = this.#request!;
    const outcome = position ? read(position) : this.#fetched?.then(read);
    if (outcome instanceof Promise) void this.#await(outcome, isLatest);
    else this.current = outcome ?? { state: 'none' };
  }

  *#reading(text: string): Search<AuthorsFile> {
    try {
      const file = yield* readingPosition(text, this.#request!.size);
      yield* this.#options.prepare(file);
      return { state: 'ready', file };
    } catch (error) {
      return { state: 'broken', fault: error as Error };
    }
  }

  async #await(pending: Promise<AuthorsFile | null>, isLatest: () => boolean): Promise<void> {
    this.current = { state: 'loading' };
    const [outcome] = await Promise.allSettled([pending]);
    if (!isLatest()) return;
    const hasCome = outcome.status === 'fulfilled';
    this.current = hasCome ? outcome.value! : { state: 'failed' };
    this.#options.onSettled(hasCome ? undefined : outcome.reason);
  }
}
