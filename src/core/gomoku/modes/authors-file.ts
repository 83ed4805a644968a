import type { Size } from '../../grid.js';
import type { Search } from '../../search.js';
import { sizeText } from '../../settings.js';
import { readingPosition } from '../author-game.js';
import { decodeFile } from '../formats/encoding.js';
import type { GameFile } from '../formats/index.js';
import { watched } from '../problems/watched.js';
import type { BoardHost } from './host.js';

interface FileRequest {
  /** It overrides `src`. */
  position?: string;
  src?: string;
  /** Of a `src` that is not UTF-8. */
  encoding?: string;
  /** The board for a list of moves that names none. */
  size: Size;
}

/** `failed`: it could not be fetched. `broken`: it is no game. */
export type AuthorsFile =
  | { state: 'none' | 'loading' | 'failed'; file?: undefined }
  | { state: 'broken'; fault: Error; file?: undefined }
  | { state: 'ready'; file: GameFile };

export interface LoaderOptions extends Pick<BoardHost, 'fetchFile' | 'runReading'> {
  /** Slow work on a file that has been read, to be done before it counts as ready. */
  prepare(file: GameFile): Search<void>;
  onSettled(error?: Error): void;
}

/** Fetches and reads the author's file. The last one asked for wins. */
export class AuthorsFileLoader {
  current: AuthorsFile = { state: 'none' };
  /** Nothing named the encoding of the file that has come, and it is not UTF-8. */
  isEncodingAssumed = false;
  readonly #options: LoaderOptions;
  #request?: FileRequest;
  #fetched?: Promise<Uint8Array>;
  #attempts = 0;

  constructor(options: LoaderOptions) {
    this.#options = options;
  }

  request(request: FileRequest): void {
    const old = this.#request;
    const isSameFile = old?.position === request.position && old?.src === request.src;
    const isReadAlike =
      old && old.encoding === request.encoding && sizeText(old.size) === sizeText(request.size);
    if (isSameFile && isReadAlike) return;
    this.#request = request;
    if (isSameFile) this.#begin();
    else this.retry();
  }

  /** Fetches a broken file again too, as it may have been a network's login page. */
  retry(): void {
    const { position, src } = this.#request!;
    this.#fetched = src && !position ? this.#options.fetchFile(src) : undefined;
    this.#begin();
  }

  #begin(): void {
    this.#attempts++;
    const attempt = this.#attempts;
    const isLatest = (): boolean => attempt === this.#attempts;
    const read = (text: string): AuthorsFile | null | Promise<AuthorsFile | null> =>
      this.#options.runReading(text, watched(this.#reading(text), isLatest));
    const { position, encoding } = this.#request!;
    const decode = (bytes: Uint8Array): string => {
      const { text, isAssumed } = decodeFile(bytes, encoding);
      if (isLatest()) this.isEncodingAssumed = isAssumed;
      return text;
    };
    this.isEncodingAssumed = false;
    const outcome = position ? read(position) : this.#fetched?.then((bytes) => read(decode(bytes)));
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
