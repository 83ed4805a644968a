import type { ReactiveControllerHost } from 'lit';
import { opposite } from '../../core/grid.js';
import type { Session } from '../../core/session/session.js';
import type { Snake } from '../../core/snake/snake.js';
import { stepMilliseconds } from './scene.js';

const MAX_QUEUED_TURNS = 3;
const COUNT_IN_BEATS = 3;
const BEAT_MILLISECONDS = 330;

/** Steps the snake on a timer, applying queued turns. */
export class StepController {
  /** What is left of the count-in. */
  beatsLeft = 0;
  readonly #host: ReactiveControllerHost;
  readonly #session: Session<Snake>;
  #turns: number[] = [];
  #timer = 0;
  /** Whether the next start is counted in. */
  #countsIn = false;

  constructor(host: ReactiveControllerHost, session: Session<Snake>) {
    this.#host = host;
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type === 'start') this.#run();
      else if (session.status !== 'playing') this.#stop();
      this.#countsIn = session.status === 'paused';
    });
  }

  /** The next start is counted in, as it is after a pause. */
  countIn(): void {
    this.#countsIn = true;
  }

  /** Returns false for a reversal, or when the game is over. */
  turn(direction: number): boolean {
    const { game } = this.#session;
    const heading = this.#turns.at(-1) ?? game.direction;
    if (game.result || direction < 0 || direction === opposite(heading)) return false;
    if (!game.speed) return this.#session.play(direction);
    if (direction === heading) return true;
    if (this.#turns.length >= MAX_QUEUED_TURNS) return false;
    this.#turns.push(direction);
    return true;
  }

  #run(): void {
    if (!this.#session.game.speed) return;
    this.beatsLeft = this.#countsIn ? COUNT_IN_BEATS : 0;
    this.#schedule(performance.now());
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.beatsLeft = 0;
    this.#turns = [];
  }

  /** Each step is due a fixed time after the last was due, whatever the screen's frame rate. */
  #schedule(lastDue: number): void {
    const now = performance.now();
    const wait = this.beatsLeft ? BEAT_MILLISECONDS : stepMilliseconds(this.#session.game);
    // After a stall, catching up would crash the snake before the player saw it move.
    const due = Math.max(lastDue, now - wait / 2) + wait;
    const timer = setTimeout(() => {
      this.#tick();
      // A listener may have paused the game, or started another.
      if (this.#session.status === 'playing' && timer === this.#timer) this.#schedule(due);
    }, due - now);
    this.#timer = timer;
  }

  #tick(): void {
    if (this.beatsLeft) {
      this.beatsLeft--;
      this.#host.requestUpdate();
      return;
    }
    const { game } = this.#session;
    const direction = this.#turns.shift() ?? game.direction;
    const eats = game.food.has(game.next(game.trail.at(-1)!, direction));
    this.#session.play(direction, { isRoutine: !eats });
  }
}
