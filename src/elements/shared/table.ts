import type { Game } from '../../core/game.js';
import {
  newSession,
  readRecord,
  resultOf,
  type Session,
  tagOfRecord,
  writeRecord,
} from '../../core/record.js';
import { fail } from '../../core/settings.js';
import { emit } from './emit.js';
import type { GameMoveDetail, GameOverDetail, GameStartDetail, Status } from './events.js';
import { checkFile, readRecordFile } from './file-text.js';
import type { Kit } from './kit.js';
import { challengeFor, randomSeed, resolveSeed } from './seeds.js';

type GameEvent = [type: string, detail: GameStartDetail | GameMoveDetail];

interface MoveKind {
  /** Nothing but the canvas needs to hear of it. */
  isRoutine?: boolean;
  isComputers?: boolean;
}

const milliseconds = (): number => Math.ceil(performance.now());

/** The life of a game, for all games: seed, status, clock, moves, events and record. */
export class Table<G extends Game> {
  /** Aborts when the position changes or the element is removed. */
  untilChange!: AbortSignal;
  showsPrize?: boolean;
  readonly #kit: Kit<G>;
  readonly #states: CustomStateSet;
  readonly #events: GameEvent[] = [];
  #searches?: AbortController;
  #session!: Session<G>;
  #status: Status = 'ready';
  /** When the clock was last read, while it runs. */
  #readAt?: number;
  #isStale = true;
  #isSettling = false;
  #mayRestore = true;
  /** Until the player acts, what is stored is left alone, even if it cannot be read. */
  #isTouched = false;
  /** Counts the times that another game was asked for. A slow file gives way to a later one. */
  #requests = 0;
  #hasWon = false;
  #challenge = '';

  constructor(kit: Kit<G>) {
    this.#kit = kit;
    this.#states = kit.element.attachInternals().states;
  }

  /** Brings the game and its clock up to date first, so that no caller sees an outdated one. */
  get session(): Session<G> {
    if (!this.#isSettling) {
      this.#isSettling = true;
      if (!this.#session) this.#kit.attributes.adoptProperties();
      if (this.#isStale) this.begin();
      if (this.#mayRestore && this.#kit.element.isConnected) this.#restore();
      this.#isSettling = false;
    }
    if (this.#readAt !== undefined) {
      const now = milliseconds();
      this.#session.elapsed += now - this.#readAt;
      this.#readAt = now;
    }
    return this.#session;
  }

  get game(): G {
    return this.session.game;
  }

  get status(): Status {
    void this.session;
    return this.#status;
  }

  readonly restart = (): void => {
    void this.session;
    this.#requests++;
    this.#kit.driver.onLeave?.();
    this.begin();
    this.store();
  };

  save(format?: string): string {
    if (format && format !== 'record') fail(`"${format}" is not a format of this game`);
    return writeRecord(this.#kit.driver.Rules, this.session);
  }

  async load(source: string | Blob): Promise<void> {
    const { driver, voice } = this.#kit;
    void this.session;
    const request = ++this.#requests;
    try {
      const text =
        typeof source === 'string'
          ? source
          : await (driver.decodeFile ?? readRecordFile)(checkFile(source));
      const game = !tagOfRecord(text) && driver.parseFile?.(text);
      const session = game ? newSession(game) : readRecord(driver.Rules, text);
      if (request !== this.#requests) return;
      driver.onLeave?.();
      this.lay(session);
      this.store();
    } catch (error) {
      voice.complain('badFile', error as Error);
      throw error;
    }
  }

  /** A new game from the attributes. */
  begin(): void {
    const { driver, memory, attributes } = this.#kit;
    const { seed = this.#challenge || randomSeed(), ...setup } = this.#setup;
    const options = { ...setup, ...memory.choices };
    // A listener for `error` may read the board, so there must be one first.
    const mistakes: string[] = [];
    const report = (message: string): unknown => mistakes.push(message);
    this.#isStale = false;
    this.lay(
      newSession(
        driver.createGame?.(options, seed, report) ?? new driver.Rules(options, seed, report),
      ),
    );
    mistakes.forEach(attributes.report);
  }

  /** Puts a game on the table, without any event. */
  lay(session: Session<G>): void {
    const { result, history } = session.game;
    this.#session = session;
    this.#hasWon = result === 'win';
    this.#isTouched = false;
    this.#readAt = undefined;
    this.change(result ? 'over' : history.length ? this.#kit.driver.resumesAs : 'ready', true);
  }

  /** The one way in for a move, whoever makes it. */
  commit(
    move: number,
    describe: () => Omit<GameMoveDetail, 'game' | 'moves'>,
    kind: MoveKind = {},
  ): boolean {
    const { element, memory, replay, driver } = this.#kit;
    const { session } = this;
    if (replay.copy || !session.game.play(move)) return false;
    const game = element.localName;
    const { seed, moves, outcome } = session.game;
    const result = resultOf(session);
    const isWin = result === 'win';
    // Listeners may do anything, so the events wait until the state is whole.
    const events: GameEvent[] = [['gamemove', { game, moves, ...describe() }]];
    if (this.#status === 'ready') events.unshift(['gamestart', { game, seed }]);
    this.#isTouched ||= !kind.isComputers;
    if (result) {
      memory.bestFor(session.game, driver.merit(session));
      memory.hasWon ||= isWin;
      // A challenge may be retried until it has been played to its end.
      this.#challenge = '';
      this.change('over');
      const record = this.save();
      const { elapsed, assisted } = session;
      const detail: GameOverDetail = {
        game,
        result,
        moves,
        elapsed,
        seed,
        assisted,
        record,
        ...outcome,
      };
      if (isWin && !this.#hasWon) events.push(['win', detail]);
      events.push(['gameover', detail]);
      this.#hasWon ||= isWin;
      this.showsPrize = isWin;
    } else if (!kind.isRoutine) this.change('playing');
    this.fire(...events);
    return true;
  }

  /** Events keep their order, even if a listener for one of them makes a move. */
  fire(...events: GameEvent[]): void {
    const queue = this.#events;
    if (queue.push(...events) > events.length) return;
    for (; queue.length; queue.shift()) emit(this.#kit.element, ...queue[0]);
  }

  /** The position or the status has changed. */
  change(status: Status, isNew?: boolean): void {
    const { replay, voice, screen, driver } = this.#kit;
    this.#status = status;
    this.#states.clear();
    this.#states.add(status);
    this.#runClock();
    this.stopSearches();
    this.showsPrize = false;
    replay.close();
    voice.tell();
    if (isNew) {
      voice.announce();
      screen.redraw();
    }
    this.#keep();
    driver.onChange(isNew);
  }

  /** The game has come into view or left it, or its tab has. */
  onActivity(): void {
    this.#runClock();
    this.#keep();
    if (!this.#kit.element.isConnected) this.stopSearches();
    this.#kit.driver.onActivity?.();
  }

  onAttribute(name: string): void {
    this.#mayRestore ||= name === 'persist';
    if (!this.#forget(name)) return;
    this.#isStale = true;
    this.#requests++;
  }

  /** The player's pick in the menu. It holds until the author sets that attribute. */
  choose(name: string, value: unknown): void {
    const isSetup = this.#forget(name);
    this.#kit.memory.choices[name] = value;
    if (isSetup) this.begin();
    this.store();
    this.#kit.screen.redraw();
  }

  /** Under `persist`, stores what the player has just done. */
  store(): void {
    this.#isTouched = true;
    this.#keep();
  }

  stopSearches(): void {
    this.#searches?.abort();
    this.untilChange = (this.#searches = new AbortController()).signal;
    this.#kit.driver.onStop?.();
  }

  /** The author's set-up attributes. */
  get #setup(): Record<string, string | undefined> {
    const { driver, attributes } = this.#kit;
    const entries = driver.setupNames.map((name) => [name, attributes.textOf(name) || undefined]);
    return {
      ...Object.fromEntries(entries),
      seed: resolveSeed(attributes.textOf('seed')) || undefined,
    };
  }

  /** Drops what a new value for a setting outdates. Returns whether it sets up the game. */
  #forget(name: string): boolean {
    const { driver, memory } = this.#kit;
    const isSetup = driver.setupNames.includes(name);
    delete memory.choices[name];
    if (isSetup) {
      memory.carried = {};
      memory.hasWon = false;
    }
    return isSetup;
  }

  #runClock(): void {
    void this.session;
    const isRunning =
      this.#status === 'playing' && this.#kit.element.isConnected && !document.hidden;
    this.#readAt = isRunning ? milliseconds() : undefined;
  }

  /** Takes up a challenge or a stored game. Both need the element's place in the page. */
  #restore(): void {
    const { element, memory, driver } = this.#kit;
    const isFresh = !this.#isTouched && this.#status === 'ready';
    this.#mayRestore = false;
    this.#challenge = this.#setup.seed ? '' : challengeFor(element);
    const record = memory.recall(isFresh ? JSON.stringify(this.#setup) : '');
    if (isFresh && this.#challenge) this.begin();
    if (!record) return;
    try {
      const session = readRecord(driver.Rules, record);
      if (!this.#challenge || this.#challenge === session.game.seed) this.lay(session);
    } catch {
      // A record from a later release stays in the store until the player starts a game.
    }
    this.showsPrize = memory.hasWon;
  }

  #keep(): void {
    if (this.#isTouched && !this.#isStale) this.#kit.memory.keep(JSON.stringify(this.#setup));
  }
}
