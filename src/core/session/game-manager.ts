import type { Game } from '../game.js';
import type { Options } from '../settings.js';
import { AuthorSetup, type Link } from './author-setup.js';
import { type Change, changesPosition } from './events.js';
import { fingerprint } from './fingerprint.js';
import { GameKeeper } from './game-keeper.js';
import { GameSelection, type GameSelectionOptions, GUEST_GAME } from './game-selection.js';
import { GameStore, type GameStoreOptions } from './game-store.js';
import { freshProgress, type Progress } from './record.js';
import type { Picks, SavedGame } from './saved-page.js';
import { Scorekeeper } from './scorekeeper.js';
import type { Session } from './session.js';

export interface GameManagerOptions<G extends Game>
  extends Pick<GameStoreOptions, 'storage' | 'locate'>, Omit<GameSelectionOptions, 'author'> {
  session: Session<G>;
  /** The attributes whose change starts a new game. */
  setupNames: readonly string[];
  readAttribute(name: string): string | undefined;
  /** The address of the picture or file that the game is made from. */
  contentAddress(): string;
  /** What has come from that address, as far as it matters; nothing while it is awaited. */
  contentVersion(): string | undefined;
  createGame(options: Options, seed: string): G;
  freshSeed(): string;
  /** The player is about to leave this game for another. */
  onLeave(): void;
}

/** Decides which game a session holds: a new one, a stored one, a link's or an opened one. */
export class GameManager<G extends Game> {
  /** Whether an earned prize is to be shown though the game is not over. */
  isPrizeWanted = false;
  readonly store: GameStore;
  readonly score: Scorekeeper<G>;
  readonly #options: GameManagerOptions<G>;
  readonly #session: Session<G>;
  readonly #selection: GameSelection;
  readonly #keeper: GameKeeper<G>;
  /** The games that were left for another key, as not all of them are in the store. */
  readonly #setAside = new Map<string, SavedGame>();
  #author?: AuthorSetup;
  #isStale = true;
  /** Counts the times that another game was asked for. */
  #requests = 0;
  #hasPlayedHere = false;

  constructor(options: GameManagerOptions<G>) {
    const { session, clock, storage, locate, freshSeed } = options;
    const setupKey = (): string => fingerprint(`${this.content} ${options.contentVersion()}`);
    const selection = new GameSelection({ ...options, author: () => this.author });
    const store = new GameStore({
      storage,
      locate: () => (options.contentVersion() === undefined ? undefined : locate()),
      freshKey: freshSeed,
      heir: () => ({
        author: this.author,
        setupKey: setupKey(),
        read: (record) => this.#keeper.read(record),
      }),
    });
    const score = new Scorekeeper({ session, clock, store, selection, setupKey });
    this.store = store;
    this.score = score;
    this.#options = options;
    this.#session = session;
    this.#selection = selection;
    this.#keeper = new GameKeeper({ session, store, score, selection, setupKey });
    session.subscribe((change) => this.#follow(change));
  }

  get author(): AuthorSetup {
    const { setupNames, readAttribute } = this.#options;
    this.#author ??= new AuthorSetup(
      this.#session.profile.Rules,
      Object.fromEntries(setupNames.map((name) => [name, readAttribute(name)])),
    );
    return this.#author;
  }

  /** The fingerprint of the author's settings and of the picture's or the file's address. */
  get content(): string {
    return fingerprint(`${this.author.fingerprint} ${this.#options.contentAddress()}`);
  }

  /** What the player picked in the menu, by attribute name. */
  get picks(): Picks {
    return this.#keeper.picks;
  }

  /** What a game carries from one round to the next, such as a tally. */
  get matchState(): Record<string, unknown> {
    return this.#keeper.matchState;
  }

  set matchState(state: Record<string, unknown>) {
    this.#keeper.matchState = state;
  }

  /** The day of a daily game. */
  get day(): string | undefined {
    return this.#selection.day;
  }

  /** Whether the game is a link's, and not the reader's own. */
  get isShared(): boolean {
    return this.#selection.shared !== undefined;
  }

  get isGuest(): boolean {
    return this.#selection.isGuest;
  }

  /** What has become of the link by which the reader came, unless its game is in the session. */
  get linkState(): 'refused' | 'left' | undefined {
    if (this.#selection.isRefused) return 'refused';
    return !this.isShared && this.#selection.linksElsewhere(this.#session.game)
      ? 'left'
      : undefined;
  }

  /** Whether there is a game to bring back, and whether that one was still going on. */
  get previous(): 'unfinished' | 'finished' | undefined {
    const { previous } = this.#keeper;
    return previous && (previous.isOver ? 'finished' : 'unfinished');
  }

  /** The author has set an attribute, which beats the player's pick. */
  noteSetting(name: string): void {
    delete this.picks[name];
    if (!this.#options.setupNames.includes(name)) return;
    this.#author = undefined;
    this.#isStale = true;
    this.#requests++;
  }

  applyPendingSetup(): void {
    if (this.#isStale) this.setUp();
  }

  /** The element has entered a page, whose address may hold a link. A game under way stays. */
  arrive(link: Link | undefined): void {
    this.#selection.request = link;
    if (this.#isStale || (link && this.#keeper.origin === 'dealt')) this.setUp();
    else this.catchUp();
  }

  /** Starts from the attributes: with a stored game as the page opens, and later with a new one. */
  setUp(): void {
    const selection = this.#selection;
    this.#isStale = false;
    this.#setAside.clear();
    selection.admitRequest();
    this.store.read();
    if (this.#hasPlayedHere) {
      selection.key = selection.ownKey;
      return this.#startAfresh(this.picks);
    }
    this.#select(selection.ownKey);
    const { linkKey } = selection;
    const wasLeft = linkKey && this.#keeper.savedSetup.leftLinks.includes(linkKey);
    if (!wasLeft && selection.linksElsewhere(this.#session.game)) this.#select(linkKey!);
  }

  /** Takes up what other tabs have stored, and the day that has begun since. */
  catchUp(): void {
    if (this.#isStale) return;
    this.store.read();
    if (this.isGuest) return;
    const { origin, hasMoved, hasChangedInStore, savedGame } = this.#keeper;
    if (origin === 'played' && (hasMoved || !savedGame)) {
      this.#keeper.markSeen();
    } else if (hasChangedInStore && !this.#hasPlayedHere) {
      this.setUp();
    } else if (hasChangedInStore) {
      this.#setAside.delete(this.#selection.key);
      this.#select(this.#selection.key);
    } else if (hasMoved) {
      this.#keeper.markSeen();
      this.isPrizeWanted = this.score.hasPrize;
    }
    this.noteDay();
  }

  /** A day's game that was never begun gives way to the next day's. */
  noteDay(): void {
    const isUnplayed = !this.#isStale && this.#session.status === 'ready';
    if (isUnplayed && this.day && this.#selection.isPassing) this.#select(this.#selection.ownKey);
  }

  /** A new game, for a script. A link's game is tried again until it has been played to its end. */
  restart(): void {
    this.#requests++;
    if (this.#selection.isPassing || (this.isShared && this.#session.status === 'over')) {
      this.showOwnGame();
      // The reader's own game is not theirs to lose by finishing another.
      if (this.#session.status !== 'over') return;
    }
    this.#options.onLeave();
    this.#deal();
    this.#keep();
  }

  /** A new game, for the player, who can bring the old one back. */
  newGame(): void {
    const { key } = this.#selection;
    const previous = this.#keeper.worthKeeping();
    this.restart();
    if (key !== this.#selection.key) return;
    this.#keeper.previous = previous;
    this.#keep();
  }

  /** Changes places with the game that the last new one replaced. */
  bringBack(): void {
    const { previous } = this.#keeper;
    if (!previous) return;
    const current = this.#keeper.worthKeeping();
    this.#keeper.resume({ ...previous, previous: current === previous ? undefined : current });
    this.#keep();
  }

  /** For a file that is slow to read. Returns a test of whether no other game was asked for since. */
  beginRequest(): () => boolean {
    this.#requests++;
    const request = this.#requests;
    return () => request === this.#requests;
  }

  /** Takes up a game that the player or a script has opened. */
  open(progress: Progress<G>): void {
    this.#keeper.previous = this.#keeper.worthKeeping();
    this.#options.onLeave();
    this.#session.replace(progress);
    this.#keep();
  }

  /** Takes up a game beside the reader's own. It is never stored, and earns nothing. */
  showGuestGame(progress: Progress<G>): void {
    this.#leaveFor(GUEST_GAME);
    this.matchState = {};
    this.#keeper.previous = undefined;
    this.isPrizeWanted = false;
    // As if already won: pages give prizes on `win`, and anyone can write such a game.
    this.#session.replace(progress, true);
  }

  /** The player's pick in the menu. It holds until the author sets that attribute. */
  pick(name: string, value: unknown): void {
    const keeper = this.#keeper;
    if (!this.#options.setupNames.includes(name)) {
      keeper.picks = { ...keeper.picks, [name]: value };
      return keeper.write();
    }
    const adapted = this.#session.profile.adapt?.(this.#session.game, { [name]: value });
    if (!adapted && this.isShared) this.showOwnGame();
    if (!adapted) keeper.previous = keeper.worthKeeping();
    keeper.picks = { ...keeper.picks, [name]: value };
    if (!adapted) this.#deal();
    else if (this.#session.status !== 'over') this.#goOnWith(adapted);
    this.#keep();
  }

  /** Leaves a link's game, an earlier day's or a guest for the reader's own. */
  showOwnGame(): void {
    this.#switchTo(this.#selection.ownKey);
  }

  showSharedGame(): void {
    const { linkKey } = this.#selection;
    if (linkKey) this.#switchTo(linkKey);
  }

  /** Stores the time played, unless another tab has gone on with the game. */
  save(): void {
    if (this.#keeper.origin !== 'played' || this.#isStale) return;
    this.store.read();
    if (!this.#keeper.hasChangedInStore) this.#keeper.write();
  }

  #leaveFor(key: string): void {
    this.#requests++;
    this.save();
    this.#setAside.set(this.#selection.key, this.#keeper.snapshot());
    this.#selection.key = key;
  }

  #switchTo(key: string): void {
    this.#leaveFor(key);
    this.store.read();
    this.#select(key);
    this.#hasPlayedHere = true;
    this.#keeper.write();
  }

  /** Puts the game of this key into the session: the one that was left there, or else a new one. */
  #select(key: string): void {
    this.#selection.key = key;
    const { savedGame, savedSetup } = this.#keeper;
    const setAside = this.#setAside.get(key);
    const saved = this.store.hasFailed ? (setAside ?? savedGame) : (savedGame ?? setAside);
    if (saved && this.#keeper.resume({ ...saved, picks: this.#stillAllowed(saved.picks) })) {
      this.#keeper.markSeen();
    } else {
      this.#startAfresh(this.#selection.shared?.picks ?? this.#stillAllowed(savedSetup.picks));
    }
    this.isPrizeWanted = this.score.hasPrize;
  }

  /** Stored picks, less those of a set-up that the author no longer leaves to the player. */
  #stillAllowed(picks: Picks): Picks {
    const { setupNames, mayPick } = this.#options;
    const isAllowed = ([name, value]: [string, unknown]): boolean =>
      !setupNames.includes(name) || mayPick(name, `${value}`);
    return Object.fromEntries(Object.entries(picks).filter(isAllowed));
  }

  #startAfresh(picks: Picks): void {
    this.#keeper.picks = { ...picks };
    this.#keeper.matchState = {};
    this.#keeper.previous = undefined;
    this.#deal();
  }

  #deal(): void {
    const { createGame, freshSeed } = this.#options;
    const options = { ...this.author.attributes, ...this.picks };
    this.#session.replace(freshProgress(createGame(options, this.#selection.seed ?? freshSeed())));
    this.#keeper.markSeen();
  }

  /** A game that was begun under an easier setting sets no best result under this one. */
  #goOnWith(game: G): void {
    const { progress, hasWon } = this.#session;
    const { isCounted } = this.score;
    this.#session.replace({ ...progress, game, assisted: progress.assisted || isCounted }, hasWon);
    this.score.isCounted = isCounted;
  }

  #follow(change: Change): void {
    if (change.type === 'refuse' || (change.type === 'move' && change.isRoutine)) return;
    this.score.follow(change);
    if (changesPosition(change)) this.isPrizeWanted = false;
    if (change.type === 'replace') {
      this.#keeper.origin = 'dealt';
      return;
    }
    if (this.#session.status === 'over') this.#keeper.previous = undefined;
    const isReaders = change.type === 'move' ? !change.isComputers : change.type !== 'pause';
    if (isReaders) this.#keep();
    else this.save();
  }

  /** Stores a game that the reader has just had a hand in. */
  #keep(): void {
    this.#keeper.origin = 'played';
    this.#hasPlayedHere = true;
    this.#keeper.write();
  }
}
