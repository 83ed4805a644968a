import { type GameFile, readingGames } from '../../core/gomoku/formats/index.js';
import { Gomoku } from '../../core/gomoku/gomoku.js';
import { treeOfGame } from '../../core/gomoku/tree/index.js';
import type { Size } from '../../core/grid.js';
import type { Search } from '../../core/search.js';
import { readRecord, tagOfRecord } from '../../core/session/record.js';
import { sizeText } from '../../core/settings.js';
import { fetchText } from './fetch-text.js';
import { runReading } from './read-file.js';

/** What the author's attributes ask for. */
export interface SourceRequest {
  /** It beats `src`. */
  position?: string;
  src?: string;
  /** The board for a list of moves that names none. */
  size: Size;
}

export type AuthorsFile =
  | { state: 'none' | 'loading' }
  /** It has not come. */
  | { state: 'failed' }
  /** It has come, and is no game. */
  | { state: 'broken'; fault: Error }
  | { state: 'ready'; file: GameFile };

export interface SourceOptions {
  /** Long work on a file that has been read, which is done before it counts as ready. */
  prepare(file: GameFile): Search<void>;
  /** What was loading has come, or has failed to. */
  onSettled(error?: Error): void;
}

const fileOfRecord = (text: string): GameFile => ({
  games: [treeOfGame(readRecord(Gomoku, text).game)],
});

/** Fetches and reads the author's file. The last one asked for wins. */
export class SourceController {
  current: AuthorsFile = { state: 'none' };
  readonly #options: SourceOptions;
  #request?: SourceRequest;
  #fetched?: Promise<string>;
  #work?: AbortController;

  constructor(options: SourceOptions) {
    this.#options = options;
  }

  follow(request: SourceRequest): void {
    const old = this.#request;
    const isSameText = old?.position === request.position && old?.src === request.src;
    if (old && isSameText && sizeText(old.size) === sizeText(request.size)) return;
    this.#request = request;
    if (isSameText) this.#begin();
    else this.retry();
  }

  /** Also where what came was no game, as when a network's login page stands in for it. */
  retry(): void {
    const { position, src } = this.#request!;
    this.#fetched = src && !position ? fetchText(src) : undefined;
    this.#begin();
  }

  #begin(): void {
    const { position } = this.#request!;
    this.#work?.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const outcome = position
      ? this.#read(position, signal)
      : this.#fetched?.then((text) => this.#read(text, signal));
    if (outcome instanceof Promise) void this.#await(outcome, signal);
    else this.current = outcome ?? { state: 'none' };
  }

  #read(text: string, signal: AbortSignal): AuthorsFile | Promise<AuthorsFile> {
    const ready = (file: GameFile | null): AuthorsFile =>
      file ? { state: 'ready', file } : { state: 'none' };
    const broken = (fault: Error): AuthorsFile => ({ state: 'broken', fault });
    try {
      if (tagOfRecord(text)) return ready(fileOfRecord(text));
      const file = runReading(text, this.#reading(text), signal);
      return file instanceof Promise ? file.then(ready, broken) : ready(file);
    } catch (error) {
      return broken(error as Error);
    }
  }

  *#reading(text: string): Search<GameFile> {
    const file = yield* readingGames(text, this.#request!.size);
    yield* this.#options.prepare(file);
    return file;
  }

  async #await(pending: Promise<AuthorsFile>, signal: AbortSignal): Promise<void> {
    this.current = { state: 'loading' };
    const [outcome] = await Promise.allSettled([pending]);
    if (signal.aborted) return;
    const hasCome = outcome.status === 'fulfilled';
    this.current = hasCome ? outcome.value : { state: 'failed' };
    this.#options.onSettled(hasCome ? undefined : outcome.reason);
  }
}
