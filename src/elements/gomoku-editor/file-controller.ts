import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type GameFile, readingGames } from '../../core/gomoku/formats/index.js';
import type { Size } from '../../core/grid.js';
import { readFileBytes } from '../browser/file-bytes.js';
import { inSlices } from '../browser/slices.js';
import { decodeOpened, type EncodingChoice } from '../gomoku-board/encoding-choice.js';

/** A file can be several times longer as SGF, and the editor must open whatever it has written. */
export const LONGEST_WORK = 64 * 2 ** 20;

export interface FileOptions {
  /** The board for a list of moves, which names none. */
  size(): Size;
  onStart(): void;
  onRead(file: GameFile): void;
  onError(error: Error): void;
}

export const isTextField = (element: Element | null): boolean =>
  Boolean(element?.matches('textarea, input:not([type=radio], [type=checkbox])'));

/** Reads what the author opens or pastes, in slices. The last one asked for wins. */
export class FileController implements ReactiveController {
  /** Offered for the file that was opened last, until the next edit. */
  encodingChoice?: EncodingChoice;
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: FileOptions;
  #reading?: AbortController;

  constructor(host: ReactiveControllerHost & Element, options: FileOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** @param chosen the encoding that the author has picked for it */
  async open(source: string | Blob, chosen?: string): Promise<void> {
    this.cancel();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.#options.onStart();
    const reopen = (encoding: string): void => void this.open(source, encoding);
    let choice: EncodingChoice | undefined;
    try {
      let text = `${source}`;
      if (typeof source !== 'string') {
        const bytes = await readFileBytes(source, LONGEST_WORK);
        ({ text, choice } = decodeOpened(bytes, { chosen }, reopen));
      }
      const file = await inSlices(readingGames(text, this.#options.size(), LONGEST_WORK), signal);
      if (file) this.#options.onRead(file);
    } catch (error) {
      if (!signal.aborted) this.#options.onError(error as Error);
    }
    if (signal.aborted) return;
    this.encodingChoice = choice;
    this.#host.requestUpdate();
  }

  cancel(): void {
    this.#reading?.abort();
  }

  /** Outside a text field, some browsers send a paste to the body, wherever the focus is. */
  hostConnected(): void {
    document.addEventListener('paste', this.#onPaste);
  }

  hostDisconnected(): void {
    document.removeEventListener('paste', this.#onPaste);
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    const focused = this.#host.shadowRoot!.activeElement;
    if (!focused || isTextField(focused) || !event.clipboardData) return;
    event.preventDefault();
    void this.open(event.clipboardData.files[0] ?? event.clipboardData.getData('text/plain'));
  };
}
