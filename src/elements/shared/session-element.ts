import type { Game, GameClass } from '../../core/game.js';
import { newSession, readRecord, resultOf, type Session, writeRecord } from '../../core/record.js';
import { fail, type Options, type Report } from '../../core/settings.js';
import { AttributeElement } from './attribute-element.js';
import { Clock } from './clock.js';
import type { Status } from './events.js';
import { readFileText } from './files.js';
import type { Messages, Notice } from './messages.js';
import type { Replay } from './replay.js';
import { challengeFor, randomSeed, resolveSeed } from './seeds.js';
import { readSaved, type Saved, storageKey, writeSaved } from './storage.js';

/** What never changes about a game. */
export interface Kind<G extends Game> {
  Rules: GameClass<G>;
  /** The attributes whose change starts a new game. */
  setup: string[];
  width: string;
  /** The classes of the swatches that its painter takes colours from. */
  colors: string[];
  messages: Messages;
  styles: string;
  /** The status of a game that is brought back half-played. */
  resumesAs: Status;
}

interface MoveKind {
  /** Nothing but the canvas needs to hear of it. */
  isRoutine?: boolean;
  isComputers?: boolean;
}

/** The life of a game, for all games: seed, status, clock, events, record and storage. */
export abstract class SessionElement<G extends Game> extends AttributeElement {
  /** @internal */
  protected abstract readonly kind: Kind<G>;
  /** @internal */
  protected replay?: Replay<G>;
  /** @internal */
  protected notice?: Notice;
  /** @internal */
  protected showsPrize = false;
  /** @internal What outlasts a game, and under `persist` the page. */
  protected memory: Omit<Saved, 'setup' | 'record'> = { choices: {}, bests: {} };
  readonly #states = this.attachInternals().states;
  readonly #clock = new Clock(() => this.invalidate());
  #session!: Session<G>;
  #status: Status = 'ready';
  #isStale = true;
  #isSettling = false;
  #mayRestore = true;
  /** Until the player acts, what is stored is left alone, even if it cannot be read. */
  #isTouched = false;
  #hasWon = false;
  #challenge = '';
  #searches = new AbortController();

  /** @internal */
  protected abstract get isWatched(): boolean;
  /** @internal How good this game's result is, if it counts. Higher is better. */
  protected abstract merit(session: Session<G>): number | false;
  /** @internal */
  protected abstract redraw(): void;

  /** `"ready"`, `"playing"`, `"paused"` or `"over"`; also a CSS `:state()`. */
  get status(): Status {
    void this.session;
    return this.#status;
  }

  /** Milliseconds played, pauses left out. */
  get elapsed(): number {
    void this.session;
    return Math.round(this.#clock.elapsed);
  }

  /** Starts a new game with the same settings. */
  restart(): void {
    void this.session;
    this.begin();
    this.store();
  }

  /** The game as a record. */
  save(format?: string): string {
    if (format && format !== 'record') fail(`"${format}" is not a format of this game`);
    return writeRecord(this.kind.Rules, { ...this.session, elapsed: this.elapsed });
  }

  /** Opens a saved game. On bad input it rejects, and the game stays as it was. */
  async load(source: string | Blob): Promise<void> {
    try {
      const text = typeof source === 'string' ? source : await readFileText(source);
      void this.session;
      this.open(this.parse(text));
      this.store();
    } catch (error) {
      this.complain('badFile', error as Error);
      throw error;
    }
  }

  /** @internal Applies the attributes first, so that no caller sees an outdated game. */
  protected get session(): Session<G> {
    if (!this.#isSettling) {
      this.#isSettling = true;
      if (!this.#session) this.adoptProperties();
      if (this.#isStale) this.begin();
      if (this.#mayRestore && this.isConnected) this.#restore();
      this.#isSettling = false;
    }
    return this.#session;
  }

  /** @internal */
  protected get game(): G {
    return this.session.game;
  }

  /** @internal The game on the screen, which in a replay is not the game that was played. */
  protected get shown(): G {
    const { game } = this;
    return this.replay?.shown ?? game;
  }

  /** @internal */
  protected get best(): number | undefined {
    return this.memory.bests[JSON.stringify(this.game.settings)];
  }

  /** @internal Aborts when the position changes or the element is removed. */
  protected get untilChange(): AbortSignal {
    return this.#searches.signal;
  }

  /** @internal */
  protected createGame(options: Options, seed: string, report: Report): G {
    return new this.kind.Rules(options, seed, report);
  }

  /** @internal */
  protected parse(text: string): Session<G> {
    return readRecord(this.kind.Rules, text);
  }

  /** @internal Puts a game on the table, without any event. */
  protected open(session: Session<G>): void {
    const { result, history } = session.game;
    this.#session = session;
    this.#hasWon = result === 'win';
    this.#isTouched = false;
    this.#clock.set(false, false, session.elapsed);
    this.setStatus(result ? 'over' : history.length ? this.kind.resumesAs : 'ready');
    this.onChange();
    this.redraw();
  }

  /**
   * @internal The one way in for a move, whoever makes it.
   */
  protected commit(
    move: number,
    describe: () => object,
    { isRoutine, isComputers }: MoveKind = {},
  ): boolean {
    const { session, localName: game } = this;
    const { seed } = session.game;
    if (this.replay || !session.game.play(move)) return false;
    const { moves, outcome } = session.game;
    const result = resultOf(session);
    // Listeners may do anything, so the events wait until the state is whole.
    const events: [string, object][] = [['gamemove', { game, moves, ...describe() }]];
    if (this.#status === 'ready') events.unshift(['gamestart', { game, seed }]);
    this.#isTouched ||= !isComputers;
    if (result || !isRoutine) {
      this.setStatus(result ? 'over' : 'playing');
      if (result) this.#finish();
      this.onChange();
    }
    if (result) {
      const { elapsed } = this;
      const { assisted } = session;
      const record = this.save();
      const detail = { game, result, moves, elapsed, seed, assisted, record, ...outcome };
      if (result === 'win') {
        if (!this.#hasWon) events.push(['win', detail]);
        this.#hasWon = this.showsPrize = true;
      }
      events.push(['gameover', detail]);
    }
    for (const event of events) this.emit(...event);
    return true;
  }

  /** @internal */
  protected setStatus(status: Status): void {
    this.#status = status;
    this.#states.clear();
    this.#states.add(status);
    this.#runClock();
    this.invalidate();
  }

  /** @internal The position has changed. */
  protected onChange(): void {
    this.showsPrize = false;
    this.closeReplay();
    this.stopSearches();
    this.tell();
    this.#writeSaved();
  }

  /** @internal The game has come into view or left it, or its tab has. */
  protected onActivity(): void {
    this.#runClock();
    if (!this.isWatched) {
      this.replay?.pause();
      this.#writeSaved();
    }
    if (!this.isConnected) this.stopSearches();
    this.invalidate();
  }

  /** @internal */
  protected override onAttribute(name: string): void {
    delete this.memory.choices[name];
    this.#isStale ||= this.kind.setup.includes(name);
    this.#mayRestore ||= name === 'persist';
  }

  /** @internal The player's pick in the menu. It holds until the author sets that attribute. */
  protected choose(name: string, value: unknown): void {
    this.memory.choices[name] = value;
    if (this.kind.setup.includes(name)) this.restart();
    this.store();
    this.redraw();
  }

  /** @internal Under `persist`, stores what the player has just done. */
  protected store(): void {
    this.#isTouched = true;
    this.#writeSaved();
  }

  /** @internal */
  protected stopSearches(): void {
    this.#searches.abort();
    this.#searches = new AbortController();
  }

  /** @internal */
  protected closeReplay(): void {
    this.replay?.pause();
    this.replay = undefined;
    this.invalidate();
  }

  /** @internal Shows the player a message until the next move, or takes it away. */
  protected tell(notice?: Notice): void {
    this.notice = notice;
    this.invalidate();
  }

  /** @internal */
  protected complain(key: string, { message }: Error): void {
    this.tell([key, message]);
    this.emit('error', { message });
  }

  /** The author's set-up attributes. */
  get #setup(): Record<string, string | undefined> {
    const entries = this.kind.setup.map((name) => [name, this.readText(name) || undefined]);
    const seed = resolveSeed(this.readText('seed')) || undefined;
    return { ...Object.fromEntries(entries), seed };
  }

  /** @internal A new game from the attributes. */
  protected begin(): void {
    const { seed = this.#challenge || randomSeed(), ...options } = this.#setup;
    const mistakes: string[] = [];
    this.#isStale = false;
    const game = this.createGame({ ...options, ...this.memory.choices }, seed, (message) =>
      mistakes.push(message),
    );
    this.open(newSession(game));
    mistakes.forEach(this.warn);
  }

  #finish(): void {
    const merit = this.merit(this.#session);
    if (merit !== false && !(merit <= this.best!)) {
      this.memory.bests[JSON.stringify(this.game.settings)] = merit;
    }
    this.memory.hasWon ||= resultOf(this.#session) === 'win';
    // A challenge may be retried until it has been played to its end.
    this.#challenge = '';
  }

  #runClock(): void {
    const isRunning = this.#status === 'playing' && this.isConnected && !document.hidden;
    this.#clock.set(isRunning, this.isWatched);
  }

  /** Takes up a challenge or a stored game. Both need the element's place in the page. */
  #restore(): void {
    this.#mayRestore = false;
    const isFresh = !this.#isTouched && this.#status === 'ready';
    this.#challenge = this.#setup.seed ? '' : challengeFor(this);
    if (isFresh && this.#challenge) this.begin();
    const saved = readSaved(storageKey(this));
    if (!saved) return;
    const { setup, record, ...memory } = saved;
    this.memory.bests = memory.bests;
    if (!isFresh || setup !== JSON.stringify(this.#setup)) return;
    this.memory = memory;
    try {
      const session = readRecord(this.kind.Rules, record);
      if (!this.#challenge || this.#challenge === session.game.seed) this.open(session);
    } catch {
      // A record from a later release stays in the store until the player starts a game.
    }
    this.showsPrize = !!memory.hasWon;
  }

  #writeSaved(): void {
    const key = this.#isTouched && !this.#isStale && storageKey(this);
    if (key) {
      writeSaved(key, { ...this.memory, setup: JSON.stringify(this.#setup), record: this.save() });
    }
  }
}
