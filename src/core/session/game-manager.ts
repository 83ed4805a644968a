import type { Game } from '../game.js';
import type { Options } from '../settings.js';
import { AuthorSetup, type Link } from './author-setup.js';
import { localDay, type WallClock } from './calendar.js';
import { type Change, changesPosition } from './events.js';
import { fingerprint } from './fingerprint.js';
import { GameStore, type GameStoreOptions } from './game-store.js';
import { setRecent } from './recent.js';
import { freshProgress, type Progress, readRecord, resultOf } from './record.js';
import { OWN_GAME, type Picks, type SavedGame, type SavedSetup } from './saved-page.js';
import { Scorekeeper } from './scorekeeper.js';
import type { Session } from './session.js';

export interface GameManagerOptions<G extends Game> extends Pick<
  GameStoreOptions,
  'storage' | 'locate'
> {
  session: Session<G>;
  clock: WallClock;
  /** The attributes whose change starts a new game. */
  setupNames: readonly string[];
  readAttribute(name: string): string | undefined;
  /** The address of the picture or file that the game is made from. */
  contentAddress(): string;
  /** What has come from that address, as far as it matters; nothing while it is awaited. */
  contentVersion(): string | undefined;
  createGame(options: Options, seed: string): G;
  /** Whether the player could pick this, and so a link may. */
  mayPick(name: string, value: string): boolean;
  freshSeed(): string;
  /** The player is about to leave this game for another. */
  onLeave(): void;
}

const keyOfLink = (link: Link): string => fingerprint(JSON.stringify(link));

/**
 * Decides which game a session holds: a new one, a stored one or a link's. A link's game is played
 * beside the reader's own, each under its own key in the store.
 */
export class GameManager<G extends Game> {
  /** What the player picked in the menu, by attribute name. */
  picks: Picks = {};
  /** What a game carries from one round to the next, such as a tally. */
  matchState: Record<string, unknown> = {};
  /** Whether an earned prize is to be shown though the game is not over. */
  isPrizeWanted = false;
  readonly store: GameStore;
  readonly score: Scorekeeper<G>;
  readonly #options: GameManagerOptions<G>;
  readonly #session: Session<G>;
  #author?: AuthorSetup;
  #isStale = true;
  /** Counts the times that another game was asked for. */
  #requests = 0;
  /** What the page's address asks for, and what is left of that under the author's set-up. */
  #requestedLink?: Link;
  #link?: Link;
  /** The key of the game in the session: `OWN_GAME`, a day or a link's. */
  #gameKey = OWN_GAME;
  /** The games that were left for another key, as not all of them are in the store. */
  readonly #setAside = new Map<string, SavedGame>();
  #previous?: SavedGame;
  /** What the store held for this game when it was last looked at. */
  #seen: { setupKey?: string; stored?: string } = {};
  /** Where the game in the session came from. Only one that the reader has played is written. */
  #origin: 'dealt' | 'stored' | 'played' = 'dealt';
  #hasPlayedHere = false;

  constructor(options: GameManagerOptions<G>) {
    const { session, clock, storage, locate, freshSeed } = options;
    this.#options = options;
    this.#session = session;
    this.store = new GameStore({
      storage,
      locate: () => (options.contentVersion() === undefined ? undefined : locate()),
      freshKey: freshSeed,
      heir: () => ({
        ...this.author,
        setupKey: this.#setupKey,
        inspect: (record) => {
          const progress = this.#read(record);
          if (!progress) return undefined;
          const result = resultOf(progress);
          return { seed: progress.game.seed, isOver: result !== null, isWon: result === 'win' };
        },
      }),
    });
    this.score = new Scorekeeper({
      session,
      clock,
      store: this.store,
      stake: () => ({ setupKey: this.#setupKey, day: this.day, isShared: this.isShared }),
    });
    session.subscribe((change) => this.#follow(change));
  }

  get author(): AuthorSetup {
    const { setupNames, readAttribute } = this.#options;
    const attributes = (): AuthorSetup['attributes'] =>
      Object.fromEntries(setupNames.map((name) => [name, readAttribute(name)]));
    this.#author ??= new AuthorSetup(this.#session.profile.Rules, attributes());
    return this.#author;
  }

  /** The fingerprint of the author's settings and of the picture's or the file's address. */
  get content(): string {
    return fingerprint(`${this.author.fingerprint} ${this.#options.contentAddress()}`);
  }

  /** The day of a daily game. */
  get day(): string | undefined {
    if (!this.author.isDaily) return undefined;
    return this.isShared ? this.#link!.seed : this.#gameKey;
  }

  /** Whether the game is a link's, and not the reader's own. */
  get isShared(): boolean {
    return this.#link !== undefined && this.#gameKey === keyOfLink(this.#link);
  }

  /** What has become of the link by which the reader came, unless its game is in the session. */
  get linkState(): 'refused' | 'left' | undefined {
    if (!this.#link) return this.#requestedLink && 'refused';
    return this.isShared || this.#isLinksGame() ? undefined : 'left';
  }

  /** Whether there is a game to bring back, and whether that one was still going on. */
  get previous(): 'unfinished' | 'finished' | undefined {
    return this.#previous && (this.#previous.isOver ? 'finished' : 'unfinished');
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
    this.#requestedLink = link;
    if (link && this.#origin === 'dealt') this.#isStale = true;
    if (this.#isStale) this.setUp();
    else this.catchUp();
  }

  /** Starts from the attributes: with a stored game as the page opens, and later with a new one. */
  setUp(): void {
    const { clock, mayPick } = this.#options;
    this.#isStale = false;
    this.#setAside.clear();
    this.#link = this.#requestedLink && this.author.admit(this.#requestedLink, clock, mayPick);
    this.store.read();
    if (this.#hasPlayedHere) {
      this.#gameKey = this.#ownKey;
      this.matchState = {};
      this.#previous = undefined;
      this.#deal();
    } else {
      this.#select(this.#ownKey);
      this.#followLink();
    }
  }

  /** Takes up what other tabs have stored, and the day that has begun since. */
  catchUp(): void {
    if (this.#isStale) return;
    this.store.read();
    const saved = this.#savedSetup.games[this.#gameKey];
    const isOtherSetup = this.#setupKey !== this.#seen.setupKey;
    const hasChanged = this.#stored !== this.#seen.stored;
    if (this.#origin === 'played' && (isOtherSetup || !saved)) {
      this.#markSeen();
    } else if (hasChanged && !this.#hasPlayedHere) {
      this.setUp();
    } else if (hasChanged) {
      this.#setAside.delete(this.#gameKey);
      this.#select(this.#gameKey);
    } else if (isOtherSetup) {
      this.#markSeen();
      this.isPrizeWanted = this.score.hasPrize;
    }
    this.noteDay();
  }

  /** A day's game that was never begun gives way to the next day's. */
  noteDay(): void {
    const isUnplayed = !this.#isStale && this.#session.status === 'ready';
    if (isUnplayed && this.#isOutdated) this.#select(this.#ownKey);
  }

  /** A new game, for a script. A link's game is tried again until it has been played to its end. */
  restart(): void {
    this.#requests++;
    const isLeavingLink = this.isShared && this.#session.status === 'over';
    if (isLeavingLink || this.#isOutdated) {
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
    const key = this.#gameKey;
    const previous = this.#worthKeeping();
    this.restart();
    if (key !== this.#gameKey) return;
    this.#previous = previous;
    this.#keep();
  }

  /** Changes places with the game that the last new one replaced. */
  bringBack(): void {
    const previous = this.#previous;
    if (!previous) return;
    const current = this.#session.game.history.length ? this.#worthKeeping() : undefined;
    this.#resume({ ...previous, previous: current });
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
    this.#previous = this.#worthKeeping();
    this.#options.onLeave();
    this.#session.replace(progress);
    this.#keep();
  }

  /** The player's pick in the menu. It holds until the author sets that attribute. */
  pick(name: string, value: unknown): void {
    const { game, progress, profile, status, hasWon } = this.#session;
    const isSetup = this.#options.setupNames.includes(name);
    const adapted = isSetup ? profile.adapt?.(game, { [name]: value }) : undefined;
    if (isSetup && !adapted) {
      if (this.isShared) this.showOwnGame();
      this.#previous = this.#worthKeeping();
    }
    this.picks = { ...this.picks, [name]: value };
    if (!isSetup) return this.#write();
    if (!adapted) {
      this.#deal();
    } else if (status !== 'over') {
      // A game that began under an easier setting sets no best result under this one.
      const { isCounted } = this.score;
      const assisted = progress.assisted || isCounted;
      this.#session.replace({ ...progress, game: adapted, assisted }, hasWon);
      this.score.isCounted = isCounted;
    }
    this.#keep();
  }

  /** Leaves a link's game, or an earlier day's, for the reader's own. */
  showOwnGame(): void {
    this.#switchTo(this.#ownKey);
  }

  showSharedGame(): void {
    if (this.#link) this.#switchTo(keyOfLink(this.#link));
  }

  /** Stores the time played, unless another tab has gone on with the game. */
  save(): void {
    if (this.#origin !== 'played' || this.#isStale) return;
    this.store.read();
    if (this.#stored === this.#seen.stored) this.#write();
  }

  get #ownKey(): string {
    return this.author.isDaily ? localDay(this.#options.clock) : OWN_GAME;
  }

  get #isOutdated(): boolean {
    return !this.isShared && this.#gameKey !== this.#ownKey;
  }

  get #setupKey(): string {
    return fingerprint(`${this.content} ${this.#options.contentVersion()}`);
  }

  get #savedSetup(): SavedSetup {
    return this.store.setup(this.#setupKey);
  }

  /** The stored game, or else the picks that a new one would be dealt with. */
  get #stored(): string {
    const { games, picks } = this.#savedSetup;
    return games[this.#gameKey]?.record ?? JSON.stringify(picks);
  }

  #markSeen(): void {
    this.#seen = { setupKey: this.#setupKey, stored: this.#stored };
  }

  /** Whether the game in the session is the very one that the link asks for. */
  #isLinksGame(): boolean {
    const { seed, picks } = this.#link!;
    const { game, profile } = this.#session;
    const { settings } = new profile.Rules({ ...this.author.attributes, ...picks }, seed, () => {});
    const differs = (name: string): boolean => game.settings[name] !== settings[name];
    return game.seed === seed && !Object.keys({ ...picks, ...this.#setupPicks }).some(differs);
  }

  get #setupPicks(): Picks {
    const isSetup = ([name]: [string, unknown]): boolean => this.#options.setupNames.includes(name);
    return Object.fromEntries(Object.entries(this.picks).filter(isSetup));
  }

  #followLink(): void {
    if (!this.#link || this.#isLinksGame()) return;
    const key = keyOfLink(this.#link);
    if (!this.#savedSetup.leftLinks.includes(key)) this.#select(key);
  }

  #switchTo(key: string): void {
    this.#requests++;
    this.save();
    this.#setAside.set(this.#gameKey, this.#snapshot());
    this.store.read();
    this.#select(key);
    this.#hasPlayedHere = true;
    this.#write();
  }

  /** Puts the game of this key into the session: the one that was left there, or else a new one. */
  #select(key: string): void {
    const setup = this.#savedSetup;
    const stored = this.store.hasFailed ? undefined : setup.games[key];
    const saved = stored ?? this.#setAside.get(key) ?? setup.games[key];
    this.#gameKey = key;
    if (!saved || !this.#resume(saved)) {
      this.picks = this.isShared ? { ...this.#link!.picks } : this.#allowed(setup.picks);
      this.matchState = {};
      this.#previous = undefined;
      this.#deal();
    }
    this.#markSeen();
    this.isPrizeWanted = this.score.hasPrize;
  }

  /** Stored picks, less those of a set-up that the author no longer leaves to the player. */
  #allowed(picks: Picks): Picks {
    const { setupNames, mayPick } = this.#options;
    const isAllowed = ([name, value]: [string, unknown]): boolean =>
      !setupNames.includes(name) || mayPick(name, `${value}`);
    return Object.fromEntries(Object.entries(picks).filter(isAllowed));
  }

  #deal(): void {
    const { createGame, freshSeed } = this.#options;
    const sharedSeed = this.isShared ? this.#link!.seed : undefined;
    const seed = sharedSeed ?? this.day ?? this.author.seed ?? freshSeed();
    const game = createGame({ ...this.author.attributes, ...this.picks }, seed);
    this.#session.replace(freshProgress(game));
    this.#markSeen();
  }

  /** Returns false for a record of a later release, which stays stored until the reader plays. */
  #resume(saved: SavedGame): boolean {
    const progress = this.#read(saved.record);
    if (!progress || this.#session.isReadOnly) return false;
    this.picks = this.#allowed(saved.picks);
    this.matchState = { ...saved.matchState };
    this.#previous = saved.previous;
    this.#session.replace(progress, saved.hasWon);
    this.score.isCounted = saved.isCounted;
    this.#origin = 'stored';
    return true;
  }

  #read(record: string): Progress<G> | undefined {
    try {
      return readRecord(this.#session.profile.Rules, record);
    } catch {
      return undefined;
    }
  }

  #snapshot(): SavedGame {
    return {
      record: this.#session.toRecord(),
      picks: { ...this.picks },
      matchState: { ...this.matchState },
      hasWon: this.#session.hasWon,
      isOver: this.#session.status === 'over',
      isCounted: this.score.isCounted,
      previous: this.#previous,
    };
  }

  /** The game to bring back if this one is replaced. One with no moves does not push another out. */
  #worthKeeping(): SavedGame | undefined {
    const hasMoves = this.#session.game.history.length > 0;
    const isOnlyComputers = !this.score.isCounted && this.#previous !== undefined;
    if (!hasMoves || isOnlyComputers) return this.#previous;
    return { ...this.#snapshot(), previous: undefined };
  }

  #follow(change: Change): void {
    if (change.type === 'refuse' || (change.type === 'move' && change.isRoutine)) return;
    this.score.follow(change);
    if (changesPosition(change)) this.isPrizeWanted = false;
    if (change.type === 'replace') {
      this.#origin = 'dealt';
      return;
    }
    if (this.#session.status === 'over') this.#previous = undefined;
    const isReaders = change.type === 'move' ? !change.isComputers : change.type !== 'pause';
    if (isReaders) this.#keep();
    else this.save();
  }

  /** Stores a game that the reader has just had a hand in. */
  #keep(): void {
    this.#origin = 'played';
    this.#hasPlayedHere = true;
    this.#write();
  }

  #write(): void {
    const linkKey = this.#link && keyOfLink(this.#link);
    this.store.write(this.#setupKey, (setup) => {
      const holdsGame = this.#origin === 'played' && !this.#session.isReadOnly;
      if (holdsGame) setRecent(setup.games, this.#gameKey, this.#snapshot());
      else if (setup.games[this.#gameKey]) setup.games[this.#gameKey].picks = this.picks;
      if (!this.isShared) setup.picks = this.picks;
      setup.leftLinks = setup.leftLinks.filter((key) => key !== linkKey);
      if (linkKey && !this.isShared) setup.leftLinks.push(linkKey);
    });
    this.#markSeen();
  }
}
