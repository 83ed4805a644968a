import type { ReactiveControllerHost } from 'lit';
import { exchangeOf } from '../../core/puzzle/moves.js';
import { planFor } from '../../core/puzzle/plan.js';
import { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Session } from '../../core/session/session.js';
import { delay, nextTask } from '../browser/slices.js';
import type { SearchController } from '../controllers/search-controller.js';
import { SolutionCache } from './solution-cache.js';

/** A long solution is played faster, to end in about this time. */
const SHOWING_MILLISECONDS = 12_000;
const SLOWEST_MOVE_MILLISECONDS = { slide: 200, swap: 500 };
/** Faster than this, moves are batched, as each step costs a render and a save. */
const QUICKEST_STEP_MILLISECONDS = 50;

export interface SolverOptions {
  session: Session<Puzzle>;
  searches: SearchController;
  isWatched(): boolean;
}

/** What the solver does for the player: hints, a shown solution, and a count to compare with. */
export class SolverController {
  /** The tile that a hint has marked. */
  hinted?: number;
  /** The message for what the solver is doing. */
  activity?: 'thinking' | 'solve';
  /** The solver's count for the board as it was dealt, found once the game is over. */
  par?: number;
  readonly #host: ReactiveControllerHost;
  readonly #options: SolverOptions;
  readonly #cache = new SolutionCache();

  constructor(host: ReactiveControllerHost, options: SolverOptions) {
    this.#host = host;
    this.#options = options;
    options.searches.onCancel(() => {
      this.hinted = undefined;
      this.#setActivity(undefined);
    });
    options.session.subscribe(({ type }) => {
      if (type === 'replace') this.par = undefined;
      if (options.session.game.result) void this.#findPar();
    });
  }

  /** The moves from here, or null if the position changes first. */
  async plan(): Promise<number[] | null> {
    const { session, searches } = this.#options;
    const { game } = session;
    const known = this.#cache.get(game);
    if (known) return known;
    const plan = await searches.run(planFor(game));
    if (plan) this.#cache.set(game, plan);
    return plan;
  }

  async hint(): Promise<number | null> {
    const [move] = await this.#think();
    if (!move) return null;
    const { tile } = exchangeOf(move);
    this.hinted = tile;
    this.#options.session.assist();
    return tile;
  }

  /** Plays the solution, which gives the game up. */
  async showSolution(): Promise<void> {
    const { session, searches, isWatched } = this.#options;
    const { game } = session;
    // Cancel a solution that is already playing.
    if (this.activity === 'solve') searches.cancel();
    const plan = await this.#think();
    const pace = Math.min(SHOWING_MILLISECONDS / plan.length, SLOWEST_MOVE_MILLISECONDS[game.mode]);
    const movesPerStep = Math.ceil(QUICKEST_STEP_MILLISECONDS / pace);
    for (const index of plan.keys()) {
      const move = plan[index];
      const moves = game.moves + 1;
      const isRoutine = index % movesPerStep > 0;
      session.giveUp();
      session.play(move, { isRoutine });
      // A listener may have moved too.
      if (session.game !== game || game.moves !== moves || game.result) return;
      if (isRoutine) continue;
      const { signal } = searches;
      this.#setActivity('solve');
      await (isWatched() ? delay(pace * movesPerStep, signal) : nextTask());
      if (signal.aborted) return;
    }
  }

  /** The plan from here; empty if the position changes first. */
  async #think(): Promise<number[]> {
    const { signal } = this.#options.searches;
    this.#setActivity('thinking');
    const plan = await this.plan();
    if (!plan || signal.aborted) return [];
    this.#setActivity(undefined);
    return plan;
  }

  async #findPar(): Promise<void> {
    const { settings, seed } = this.#options.session.game;
    const dealt = new Puzzle(settings, seed);
    const plan = await this.#options.searches.run(planFor(dealt));
    if (plan) this.par = plan.length;
    this.#host.requestUpdate();
  }

  #setActivity(activity: SolverController['activity']): void {
    this.activity = activity;
    this.#host.requestUpdate();
  }
}
