import type { Game, Result } from '../game.js';
import type { Change, GameEvent, MoveKind, OverDetail, OwnEvent, Status } from './events.js';
import type { GameProfile } from './profile.js';
import { type Progress, resultOf, writeRecord } from './record.js';
import { Stopwatch } from './stopwatch.js';

/** Decides what a game's rules cannot: whether it may be played, and whether it has been won. */
export interface Referee<G extends Game> {
  /** If not, the game is only shown, and is never under way. */
  readonly allowsMoves: boolean;
  resultOf(progress: Progress<G>, hasWon: boolean): Result | null;
}

/** A referee's decision on the player's attempt. */
export interface Ruling {
  /** It comes before any `win`. */
  event: OwnEvent;
  isSuccess: boolean;
  winsGame: boolean;
  /** The page has had its `win` for this before, and gets only `gameover`. */
  isRepeatWin?: boolean;
}

export interface SessionOptions<G extends Game> {
  profile: GameProfile<G>;
  /** A clock in whole milliseconds that never goes back. */
  now(): number;
  /** Whether the game is a link's deal or a past day. */
  isShared?(): boolean;
  /** Without one, the rules alone decide. */
  referee?(): Referee<G> | undefined;
}

/**
 * The life of a game: its status, its time, whether it had help, and the events that tell of it.
 * Whoever changes a game does so by one of the commands here.
 */
export class Session<G extends Game> {
  readonly #options: SessionOptions<G>;
  readonly #stopwatch: Stopwatch;
  readonly #subscribers: ((change: Change) => void)[] = [];
  readonly #listeners: ((event: GameEvent) => void)[] = [];
  readonly #queue: GameEvent[] = [];
  #game: G;
  #status: Status = 'ready';
  #assisted = false;
  #gaveUp = false;
  #hasWon = false;
  #isAttended = false;

  constructor(options: SessionOptions<G>) {
    this.#options = options;
    this.#stopwatch = new Stopwatch(options.now);
    this.#game = new options.profile.Rules();
  }

  get profile(): GameProfile<G> {
    return this.#options.profile;
  }

  get allowsMoves(): boolean {
    return this.#options.referee?.()?.allowsMoves ?? true;
  }

  get game(): G {
    return this.#game;
  }

  get status(): Status {
    return this.#status;
  }

  /** Milliseconds played, pauses left out. */
  get elapsed(): number {
    return this.#stopwatch.elapsed;
  }

  get assisted(): boolean {
    return this.#assisted;
  }

  get gaveUp(): boolean {
    return this.#gaveUp;
  }

  /** Whether this game has been won, though the win may since have been taken back. */
  get hasWon(): boolean {
    return this.#hasWon;
  }

  /** For the player: a game that was given up is lost, however it ends. */
  get result(): Result | null {
    const referee = this.#options.referee?.();
    return referee ? referee.resultOf(this.progress, this.#hasWon) : resultOf(this.progress);
  }

  get progress(): Progress<G> {
    const { game, elapsed, assisted, gaveUp } = this;
    return { game, elapsed, assisted, gaveUp };
  }

  toRecord(): string {
    return writeRecord(this.profile.Rules, this.progress);
  }

  /** Hears of each change as it is made, before any event. */
  subscribe(subscriber: (change: Change) => void): void {
    this.#subscribers.push(subscriber);
  }

  /** Hears the events in the order in which they happened, even if it gives commands meanwhile. */
  listen(listener: (event: GameEvent) => void): void {
    this.#listeners.push(listener);
  }

  /** Takes up another game, without any event. */
  replace(next: Progress<G>, hasWon = false, isBegun = false): void {
    this.#game = next.game;
    this.#assisted = next.assisted;
    this.#gaveUp = next.gaveUp;
    this.#hasWon = hasWon;
    this.#hasWon ||= this.result === 'win';
    this.#stopwatch.reset(next.elapsed);
    this.#setStatus(this.#statusOnArrival(isBegun || next.game.history.length > 0));
    this.#publish({ type: 'replace' });
  }

  /** Begins play before the first move, or goes on after a pause. */
  start(): void {
    if (this.#status !== 'ready' && this.#status !== 'paused') return;
    const events = this.#startEvents();
    this.#setStatus('playing');
    this.#publish({ type: 'start' }, events);
  }

  pause(): void {
    if (this.#status !== 'playing') return;
    this.#setStatus('paused');
    this.#publish({ type: 'pause' });
  }

  /** Makes a move, or returns false and changes nothing. */
  play(move: number, kind: MoveKind = {}): boolean {
    const game = this.#game;
    if (!this.allowsMoves || !game.play(move)) return false;
    const facts = this.profile.describeLastMove(game);
    const detail = { game: this.profile.Rules.tag, moves: game.moves, ...facts };
    const events: GameEvent[] = this.#startEvents();
    if (!kind.isChoice) events.push({ type: 'gamemove', detail });
    const isRoutine = kind.isRoutine && this.#status === 'playing' && !game.result;
    this.#setStatus(this.result ? 'over' : 'playing');
    const isFirstWin = this.result === 'win' && !this.#hasWon;
    this.#hasWon ||= isFirstWin;
    if (this.result) events.push(...this.#endEvents(isFirstWin));
    this.#publish({ ...kind, type: 'move', facts, isRoutine, isFirstWin }, events);
    return true;
  }

  rule({ event, isSuccess, winsGame, isRepeatWin }: Ruling): void {
    const events: GameEvent[] = [event];
    const isFirstWin = winsGame && !this.#hasWon;
    if (isFirstWin) {
      this.#hasWon = true;
      this.#setStatus('over');
      events.push(...this.#endEvents(!isRepeatWin));
    }
    this.#publish({ type: 'ruling', isSuccess, isFirstWin }, events);
  }

  /** Takes back this many moves, which counts as help. Returns false if there are not so many. */
  undo(count = 1): boolean {
    const game = this.#game;
    if (!game.undo || count < 1 || count > game.history.length) return false;
    for (let taken = 0; taken < count; taken++) game.undo();
    this.#assisted = true;
    this.#setStatus('playing');
    this.#publish({ type: 'undo' });
    return true;
  }

  /** Notes that the player has been given a hint. */
  assist(): void {
    this.#assisted = true;
    this.#publish({ type: 'assist' });
  }

  /** Notes that the player has tried what the rules do not allow. Nothing changes. */
  refuse(): void {
    this.#publish({ type: 'refuse' });
  }

  /** Play may go on, but it can no longer end in a win. */
  giveUp(): void {
    if (this.#gaveUp || this.#status === 'over') return;
    this.#gaveUp = true;
    this.#publish({ type: 'give-up' });
  }

  /** Time counts only while the player could be at the game. */
  setAttended(isAttended: boolean): void {
    this.#isAttended = isAttended;
    this.#setStatus(this.#status);
  }

  #statusOnArrival(isBegun: boolean): Status {
    if (this.result) return 'over';
    return isBegun && this.allowsMoves ? this.profile.resumesAs : 'ready';
  }

  #setStatus(status: Status): void {
    this.#status = status;
    this.#stopwatch.setRunning(status === 'playing' && this.#isAttended);
  }

  #startEvents(): GameEvent[] {
    if (this.#status !== 'ready') return [];
    return [{ type: 'gamestart', detail: { game: this.profile.Rules.tag, seed: this.#game.seed } }];
  }

  #endEvents(hasWinEvent: boolean): GameEvent[] {
    const { moves, seed, outcome } = this.#game;
    const detail: OverDetail = {
      game: this.profile.Rules.tag,
      result: this.result!,
      moves,
      elapsed: this.elapsed,
      seed,
      assisted: this.#assisted,
      shared: this.#options.isShared?.() ?? false,
      record: this.toRecord(),
      ...outcome,
    };
    const gameover: GameEvent = { type: 'gameover', detail };
    return hasWinEvent ? [{ type: 'win', detail }, gameover] : [gameover];
  }

  /** Listeners may do anything, so the events wait until every subscriber has caught up. */
  #publish(change: Change, events: GameEvent[] = []): void {
    const isDelivering = this.#queue.length > 0;
    this.#queue.push(...events);
    for (const subscriber of this.#subscribers) subscriber(change);
    if (isDelivering) return;
    while (this.#queue.length) {
      for (const listener of this.#listeners) listener(this.#queue[0]);
      this.#queue.shift();
    }
  }
}
