import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import { Replay } from '../../core/session/replay.js';
import type { Session } from '../../core/session/session.js';

export interface ReplayOptions<G extends Game> {
  session: Session<G>;
  /** The milliseconds from one move to the next. */
  pace(shown: G): number;
}

/** Steps through a line of moves, by key or by the clock. */
export abstract class PlaybackController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #timer = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  abstract readonly isOpen: boolean;
  /** How many moves are on show. */
  abstract get at(): number;
  abstract get end(): number;
  /** The milliseconds from one move to the next. */
  protected abstract get pace(): number;
  /** Pauses, and opens the replay if need be. */
  abstract seek(move: number): void;

  get isPlaying(): boolean {
    return this.#timer !== 0;
  }

  /** Plays on, or else from the start. */
  play(): void {
    this.seek(this.isOpen && this.at < this.end ? this.at : 0);
    this.#timer = setTimeout(() => {
      this.seek(this.at + 1);
      if (this.at < this.end) this.play();
    }, this.pace);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#host.requestUpdate();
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

/** Replays the session's game. */
export class ReplayController<G extends Game> extends PlaybackController {
  readonly #options: ReplayOptions<G>;
  #replay?: Replay<G>;

  constructor(host: ReactiveControllerHost, options: ReplayOptions<G>) {
    super(host);
    this.#options = options;
  }

  get isOpen(): boolean {
    return this.#replay !== undefined;
  }

  /** The game on the screen, which in a replay is not the game that was played. */
  get shown(): G {
    return this.#replay?.shown ?? this.#options.session.game;
  }

  get at(): number {
    return this.shown.history.length;
  }

  get end(): number {
    return this.#options.session.game.history.length;
  }

  protected get pace(): number {
    return this.#options.pace(this.shown);
  }

  seek(move: number): void {
    const { profile, game } = this.#options.session;
    this.pause();
    this.#replay ??= new Replay(profile.Rules, game);
    this.#replay.seek(move);
  }

  close(): void {
    this.pause();
    this.#replay = undefined;
  }
}
