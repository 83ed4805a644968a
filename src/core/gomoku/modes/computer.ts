import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { chooseAction, chooseStone } from '../engine/turn.js';
import type { BoardHost, Searches } from './host.js';

/** A reply that came at once would hide the player's own move. */
const LEAST_THINKING_MILLISECONDS = 280;

/** The computer's moves and hints. Both are dropped when the position changes. */
export class Computer {
  readonly #host: BoardHost;
  #thinking?: Searches['signal'];
  #hint?: { point: Cell; signal: Searches['signal'] };

  constructor(host: BoardHost) {
    this.#host = host;
  }

  get isThinking(): boolean {
    return this.#thinking?.aborted === false;
  }

  get hinted(): Cell | undefined {
    return this.#hint?.signal.aborted ? undefined : this.#hint?.point;
  }

  async hint(
    search: Search<Cell | null | undefined> = chooseStone(this.#host.session.game),
  ): Promise<Cell | null> {
    const { session, searches } = this.#host;
    const point = await this.#think(search);
    if (!point) return null;
    this.#hint = { point, signal: searches.signal };
    session.assist();
    return { ...point };
  }

  /** Resolves to null if the position changes first. */
  chooseAction(): Promise<number | null | undefined> {
    const { session, wait, isWatched } = this.#host;
    const pause = isWatched() ? wait(LEAST_THINKING_MILLISECONDS) : undefined;
    return this.#think(chooseAction(session.game), pause);
  }

  async #think<T>(search: Search<T>, pause?: Promise<void>): Promise<T | null> {
    const { searches, onChange } = this.#host;
    const { signal } = searches;
    this.#thinking = signal;
    onChange();
    const [found] = await Promise.all([searches.run(search), pause]);
    if (signal.aborted) return null;
    this.#thinking = undefined;
    return found;
  }
}
