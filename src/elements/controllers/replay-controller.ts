import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import { Replay } from '../../core/session/replay.js';
import type { Session } from '../../core/session/session.js';

export interface ReplayOptions<G extends Game> {
  session: Session<G>;
  /** The milliseconds from one move to the next. */
  pace(shown: G): number;
}

/** Steps through the session's game, by hand or by the clock. */
export class ReplayController<G extends Game> implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #options: ReplayOptions<G>;
  #replay?: Replay<G>;
  #timer = 0;

  constructor(host: ReactiveControllerHost, options: ReplayOptions<G>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#replay !== undefined;
  }

  get isPlaying(): boolean {
    return this.#timer !== 0;
  }

  /** The game on the screen, which in a replay is not the game that was played. */
  get shown(): G {
    return this.#replay?.shown ?? this.#options.session.game;
  }

  /** How many moves are on show. */
  get at(): number {
    return this.shown.history.length;
  }

  get end(): number {
    return this.#options.session.game.history.length;
  }

  /** Opens the replay, if need be. */
  seek(move: number): void {
    const { profile, game } = this.#options.session;
    this.pause();
    this.#replay ??= new Replay(profile.Rules, game);
    this.#replay.seek(move);
  }

  /** Plays on, or else from the start. */
  play(): void {
    this.seek(this.at < this.end ? this.at : 0);
    this.#timer = setTimeout(() => {
      this.seek(this.at + 1);
      if (this.at < this.end) this.play();
    }, this.#options.pace(this.shown));
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#host.requestUpdate();
  }

  close(): void {
    this.pause();
    this.#replay = undefined;
  }

  /** Left and right step; up and down go to the ends. Returns whether it took the key. */
  onKey({ key }: KeyboardEvent): boolean {
    const moves: Partial<Record<string, number>> = {
      ArrowUp: 0,
      ArrowLeft: this.at - 1,
      ArrowRight: this.at + 1,
      ArrowDown: this.end,
    };
    const move = moves[key];
    if (move !== undefined) this.seek(move);
    return move !== undefined;
  }

  hostDisconnected(): void {
    this.pause();
  }
}
