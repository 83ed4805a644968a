import type { ReactiveControllerHost } from 'lit';
import { chooseMove } from '../../core/gomoku/engine/opponent.js';
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { type Cell, indexOf } from '../../core/grid.js';
import type { Search } from '../../core/search.js';
import type { Session } from '../../core/session/session.js';
import { delay } from '../browser/slices.js';
import type { SearchController } from '../controllers/search-controller.js';

/** A reply that came at once would hide the player's own move. */
const LEAST_THINKING_MILLISECONDS = 280;

export interface EngineOptions {
  session: Session<Gomoku>;
  searches: SearchController;
  /** Whether the game goes on, and it is the opponent's turn in it. */
  isComputersTurn(): boolean;
  isNear(): boolean;
  isWatched(): boolean;
}

/** The computer's moves and hints. */
export class EngineController {
  hinted?: Cell;
  isThinking = false;
  readonly #host: ReactiveControllerHost;
  readonly #options: EngineOptions;

  constructor(host: ReactiveControllerHost, options: EngineOptions) {
    this.#host = host;
    this.#options = options;
    options.searches.onCancel(() => {
      this.hinted = undefined;
      this.isThinking = false;
    });
  }

  /** Resolves to null if the position changes first. */
  async hint(search?: Search<Cell | null>): Promise<Cell | null> {
    const point = await this.#think(0, search);
    if (!point) return null;
    this.hinted = point;
    this.#options.session.assist();
    return { ...point };
  }

  /** Moves if it is the computer's turn, unless the position changes first. */
  async takeTurn(): Promise<void> {
    const { session, isComputersTurn, isNear } = this.#options;
    if (this.isThinking || !isComputersTurn()) return;
    // A game far down the page does not begin by itself.
    if (session.status === 'ready' && !isNear()) return;
    const point = await this.#think(LEAST_THINKING_MILLISECONDS);
    if (point) session.play(indexOf(session.game, point.x, point.y), { isComputers: true });
  }

  async #think(leastMilliseconds: number, search?: Search<Cell | null>): Promise<Cell | undefined> {
    const { session, searches, isWatched } = this.#options;
    const { game } = session;
    const { signal } = searches;
    this.isThinking = true;
    this.#host.requestUpdate();
    const [point] = await Promise.all([
      searches.run(search ?? chooseMove(game, game.settings.level)),
      isWatched() && delay(leastMilliseconds, signal),
    ]);
    if (signal.aborted) return undefined;
    this.isThinking = false;
    return point!;
  }
}
