import type { Game } from '../game.js';
import { type Change, changesPosition } from '../session/events.js';
import { fingerprint, settingsFingerprint } from '../session/fingerprint.js';
import { freshProgress, type Progress, writeRecord } from '../session/record.js';
import type { Session } from '../session/session.js';
import type { Achievements } from './achievements.js';
import { AuthorSetup, type Link } from './author-setup.js';
import { Earnings } from './earnings.js';
import { settingsAmong } from './eligibility.js';
import type { Dealer, LibraryOptions, LibraryState } from './library-state.js';
import type { PickedSetting } from './picked-setting.js';
import { withRecent } from './recent.js';
import type { Picks, SavedGame, SavedSetup } from './saved-page.js';
import { notesOf, withSelection } from './saving.js';
import {
  gameOfLink,
  gameOnArrival,
  keyOf,
  ownGame,
  type Selected,
  unfinishedDayOf,
} from './selection.js';
import { SetupStore } from './setup-store.js';
import { additionOf, type Transfer, transferOf } from './transfer.js';

/** The notes that belong to one board, and not to the rounds that follow it. */
const NEW_BOARD = {
  isCounted: false,
  isLate: undefined,
  isImported: undefined,
  bestResult: undefined,
};

const haveSameSettings = (one: Game, other: Game): boolean =>
  settingsFingerprint(one.settings) === settingsFingerprint(other.settings);

/**
 * One element's games. It decides which game the session holds, and
 * carries it to the store and back. Others read `state`, and change it only by the commands here.
 */
export class GameLibrary<G extends Game, Carried = unknown> {
  readonly #options: LibraryOptions<G, Carried>;
  readonly #session: Session<G>;
  readonly #store: SetupStore<G, Carried>;
  readonly #earnings: Earnings<G, Carried>;
  #state: LibraryState<Carried>;
  #author?: AuthorSetup;
  /** As the page's address has it, before the author's set-up has limited it. */
  #link?: Link;
  #isSetupPending = true;
  /** Whether the reader has played, or chosen a game, since arriving. */
  #hasActed = false;
  #lastRequest?: object;

  constructor(options: LibraryOptions<G, Carried>) {
    const { session } = options;
    this.#options = options;
    this.#session = session;
    this.#store = new SetupStore(options, () => this.author);
    this.#earnings = new Earnings(options, this.#store, this);
    this.#state = {
      ...NEW_BOARD,
      picks: {},
      carried: this.#store.readCarried(undefined),
      selected: { kind: 'own' },
      isLinkRefused: false,
      origin: 'dealt',
      prizesShown: 'with-result',
    };
    session.subscribe((change) => this.#follow(change));
  }

  get state(): LibraryState<Carried> {
    return this.#state;
  }

  get earnings(): Omit<Earnings<G, Carried>, 'scorePlay' | 'scoreEnd'> {
    return this.#earnings;
  }

  get author(): AuthorSetup {
    const { profile, setupNames, terms } = this.#options;
    this.#author ??= new AuthorSetup(
      profile.Rules,
      Object.fromEntries(setupNames.map((name) => [name, terms.attribute(name)])),
    );
    return this.#author;
  }

  /** The fingerprint of the author's settings and of the picture's or the file's address. */
  get content(): string {
    return this.#store.content;
  }

  /** The address that the games are stored under: the content's own, or one that it had before. */
  get storedAddress(): string {
    return this.#store.storedAddress;
  }

  /** Whether the game on show is a link's deal, a friend's game or a past day. */
  get isShared(): boolean {
    const { ineligibility } = this.#earnings;
    return ineligibility === 'shared' || ineligibility === 'past-day';
  }

  /** Whether the page's address holds another game than the one on show. */
  get hasLeftSharedGame(): boolean {
    const { shared, selected } = this.#state;
    if (!shared || keyOf(shared) === keyOf(selected)) return false;
    return shared.kind !== 'link' || !this.author.isDealtBy(shared.link, this.#session.game);
  }

  /** The latest earlier day whose game is still to be finished. */
  get unfinishedDay(): string | undefined {
    const { games } = this.#store;
    delete games[this.#gameKey];
    return this.author.isDaily
      ? unfinishedDayOf(this.author, games, this.#options.clock)
      : undefined;
  }

  /** Whether games outlast the page. */
  get isStored(): boolean {
    return this.#options.locate()?.key !== undefined;
  }

  /** The same, once it is known where: the game's file and the page's other games have come. */
  get isStoreOpen(): boolean {
    return this.#store.isOpen;
  }

  /** Whether the last write did not reach the storage. */
  get hasFailedToStore(): boolean {
    return this.#store.hasFailed;
  }

  /** The author has set an attribute. That drops the reader's pick of the same setting. */
  noteSetting(name: string): void {
    const picks = Object.entries(this.#state.picks).filter(([picked]) => picked !== name);
    this.#update({ picks: Object.fromEntries(picks) });
    if (!this.#options.setupNames.includes(name)) return;
    this.#author = undefined;
    this.#isSetupPending = true;
    this.#lastRequest = undefined;
  }

  applyPendingSetup(): void {
    if (this.#isSetupPending) this.setUp();
    else this.#dropLapsedPicks();
  }

  /** The element is in a page, whose address may hold a link. A game that is being played stays. */
  arrive(link: Link | undefined): void {
    const { origin, shared } = this.#state;
    this.#link = link;
    this.#hasActed = origin === 'played';
    if (this.#isSetupPending || (origin !== 'played' && (link || shared))) return this.setUp();
    this.#admitLink();
    this.catchUp();
  }

  /** Starts from the attributes: with a stored game as the page opens, and later with a new one. */
  setUp(): void {
    const { clock } = this.#options;
    this.#isSetupPending = false;
    this.#store.forget();
    this.#admitLink();
    this.#store.read();
    if (!this.#hasActed) return this.#showGameOnArrival();
    this.#update({ selected: ownGame(this.author, clock) });
    const stored = this.#savedGame;
    this.#startAfresh(this.#stillAllowed(this.#state.picks));
    const isBegun = stored?.isCounted && !stored.isOver && !this.#dealer.isOneGame?.();
    if (isBegun) this.#update({ previous: { ...stored, previous: undefined } });
  }

  /** Takes in what other tabs have stored, and a day that has begun since. */
  catchUp(): void {
    if (this.#isSetupPending) return;
    this.#store.read();
    const { origin, selected } = this.#state;
    const isNewest = origin === 'played' && (this.#store.hasMoved || !this.#savedGame);
    if (isNewest || !this.#store.hasChanged(this.#gameKey)) {
      this.#store.markSeen(this.#gameKey);
    } else if (this.#hasActed) {
      this.#store.forget(this.#gameKey);
      this.#show(selected);
    } else {
      this.#showGameOnArrival();
    }
    this.noteDay();
  }

  /** The reader's daily game gives way to the next day's, unless it has been begun. */
  noteDay(): void {
    const { kind, day } = this.#state.selected;
    const today = ownGame(this.author, this.#options.clock);
    const isUnplayed = !this.#isSetupPending && this.#session.status === 'ready';
    if (kind === 'own' && day !== today.day && isUnplayed) this.#show(today);
  }

  /** A new game, for a script. A shared deal is dealt again until it has been played to its end. */
  restart(): void {
    this.#lastRequest = undefined;
    if (this.#restartLeavesGame) {
      this.showOwnGame();
      // Keep the reader's unfinished game.
      if (this.#session.status !== 'over') return;
    }
    this.#update({ picks: this.#stillAllowed(this.#state.picks) });
    const carried = this.#leave();
    if (!this.#dealer.isOneGame?.() || this.#session.hasWon) return this.startOver(carried);
    // Where all the boards are one game, the next keeps its time and help.
    this.goOn({ ...this.#session.progress, game: this.#createGame(carried) }, { carried });
  }

  /** A new game that carries this value. */
  startOver(carried: Carried): void {
    this.#deal(carried);
    this.#keep();
  }

  /** A new game, for the reader, who can bring the old one back. */
  newGame(): void {
    const key = this.#gameKey;
    const previous = this.#gameToBringBack();
    this.restart();
    if (key !== this.#gameKey) return;
    this.#update({ previous });
    this.#keep();
  }

  /** Follows a game that is over. A past day or a link's deal that was not won gets another try. */
  playAgain(): void {
    const { kind } = this.#state.selected;
    const wasAskedFor = kind === 'day' || kind === 'link';
    if (wasAskedFor && this.#session.result !== 'win') this.startOver(this.#leave());
    else this.newGame();
  }

  /** Changes places with the game that the last new one replaced. */
  bringBack(): void {
    const { previous } = this.#state;
    if (!previous) return;
    const current = this.#gameToBringBack();
    this.#resume({ ...previous, previous: current === previous ? undefined : current });
    this.#keep();
  }

  /** For a file that is slow to read. Returns a test of whether no other game was asked for since. */
  beginRequest(): () => boolean {
    const request = {};
    this.#lastRequest = request;
    return () => request === this.#lastRequest;
  }

  /** Shows an opened game. It can win a prize only if a script opens it under the present settings. */
  open(
    progress: Progress<G>,
    how: { carried?: Partial<Carried>; isReadersFile?: boolean } = {},
  ): void {
    if (this.#state.selected.kind === 'guest') this.showOwnGame();
    const isAlike = haveSameSettings(progress.game, this.#session.game);
    const isImported = how.isReadersFile || !isAlike || this.#state.isImported;
    const previous = this.#gameToBringBack();
    const carried = how.carried ? { ...this.#leave(), ...how.carried } : this.#leave();
    this.#replace(progress, { ...NEW_BOARD, isImported, previous, carried });
    this.#keep();
  }

  /** Shows another board of the same game, which is not counted again. */
  goOn(progress: Progress<G>, how: { carried?: Carried; hasWon?: boolean } = {}): void {
    const { carried = this.#state.carried, hasWon = this.#session.hasWon } = how;
    this.#lastRequest = undefined;
    this.#replace(progress, { carried }, hasWon);
    this.#keep();
  }

  /** Changes what the game carries. It is stored unless the game is as it was dealt. */
  carry(carried: Carried): void {
    this.#update({ carried });
    if (this.#state.origin === 'stored') this.#keep();
    else this.save();
  }

  /** The page's address holds a friend's game. It is shown unless the reader has left it before. */
  receiveGuest(progress: Progress<G>): void {
    const record = writeRecord(this.#options.profile.Rules, progress);
    const shared: Selected = { kind: 'guest', record };
    this.#update({ shared });
    if (this.#store.saved.leftLinks.includes(keyOf(shared))) return;
    this.#setGameAside();
    this.#show(shared);
  }

  /** The reader's pick in the menu. It holds until the author sets that attribute. */
  pick(name: string, value: unknown): void {
    this.pickAll({ [name]: value });
  }

  pickAll(picks: Picks): void {
    const { profile } = this.#options;
    const withPick = (): Picks => ({ ...this.#state.picks, ...picks });
    if (!this.#settingsAmong(picks).length) {
      const { kind } = this.#state.selected;
      this.#update({ picks: withPick() });
      // The picks of a shared game are stored only with that game.
      return kind === 'link' || kind === 'guest' ? this.#keep() : this.#write();
    }
    const adapted = profile.adapt?.(this.#session.game, picks);
    if (!adapted && this.#state.selected.kind === 'link') this.showOwnGame();
    const previous = adapted ? this.#state.previous : this.#gameToBringBack();
    this.#update({ picks: withPick(), previous });
    const { carried } = this.#state;
    if (!adapted) this.#deal(this.#dealer.leaveForPick?.(carried) ?? carried);
    else if (this.#session.status !== 'over') this.#changeSettings(adapted);
    this.#keep();
  }

  /** Leaves a shared game or an earlier day's for the reader's own. */
  showOwnGame(): void {
    this.#switchTo(ownGame(this.author, this.#options.clock));
  }

  showSharedGame(): void {
    if (this.#state.shared) this.#switchTo(this.#state.shared);
  }

  /** Shows the daily game of a day, unless it is before the first or has not begun. */
  showDay(day: string): void {
    const { clock } = this.#options;
    if (day === this.author.currentDay(clock)) this.showOwnGame();
    else if (this.author.opens(day, clock)) this.#switchTo({ kind: 'day', day });
  }

  /** What another device is to add. */
  exportProgress(): Transfer {
    this.#earn(() => ({ device: fingerprint(this.#options.freshSeed()) }));
    const { achievements } = this.#store;
    return transferOf(achievements, achievements.device!);
  }

  importProgress(transfer: Transfer): void {
    this.#earn(() => additionOf(this.#store.achievements, transfer));
  }

  showPrizes(): void {
    this.#update({ prizesShown: 'requested' });
  }

  /** Stores the time played, unless another tab has gone on with the game. */
  save(): void {
    if (this.#holdsNewestGame()) this.#write(true);
  }

  get #dealer(): Dealer<G, Carried> {
    return this.#options.dealer();
  }

  get #gameKey(): string {
    return keyOf(this.#state.selected);
  }

  get #savedGame(): SavedGame | undefined {
    return this.#store.saved.games[this.#gameKey];
  }

  get #restartLeavesGame(): boolean {
    const { selected } = this.#state;
    const isToday = selected.day === this.author.currentDay(this.#options.clock);
    switch (selected.kind) {
      case 'own':
        return selected.day !== undefined && !isToday;
      case 'day':
        return this.#session.status === 'over' && !isToday;
      case 'link':
        return this.#session.status === 'over';
      case 'guest':
        return true;
    }
  }

  #update(changes: Partial<LibraryState<Carried>>): void {
    this.#state = { ...this.#state, ...changes };
  }

  #holdsNewestGame(): boolean {
    if (this.#state.origin !== 'played' || this.#isSetupPending) return false;
    this.#store.read();
    return !this.#store.hasChanged(this.#gameKey);
  }

  #admitLink(): void {
    const { clock, terms } = this.#options;
    const asked = this.#link;
    const link = asked && this.author.admit(asked, clock, terms.mayPick);
    const shared = link && gameOfLink(this.author, link);
    this.#update({ shared, isLinkRefused: asked !== undefined && !link });
  }

  #showGameOnArrival(): void {
    const { shared } = this.#state;
    const saved = this.#store.saved;
    this.#show(gameOnArrival(this.author, saved, this.#options.clock));
    if (this.hasLeftSharedGame && !saved.leftLinks.includes(keyOf(shared!))) this.#show(shared!);
  }

  #setGameAside(): void {
    const { origin, selected } = this.#state;
    this.#lastRequest = undefined;
    this.save();
    // An untouched game of a friend's is dealt again, so that it follows later picks.
    if (origin === 'dealt' && selected.kind === 'guest') return;
    this.#store.setAside(this.#gameKey, this.#snapshot());
  }

  #switchTo(selected: Selected): void {
    this.#setGameAside();
    this.#store.read();
    this.#show(selected);
    this.#hasActed = true;
    this.#write();
  }

  /** Resumes the selected game if it was kept, or else deals it. */
  #show(selected: Selected): void {
    this.#update({ selected });
    const saved = this.#store.games[this.#gameKey];
    if (!saved || !this.#resume(saved)) {
      const { picks } = selected.kind === 'link' ? selected.link : this.#store.saved;
      this.#startAfresh(this.#stillAllowed(picks));
    }
    this.#store.markSeen(this.#gameKey);
    this.#update({ prizesShown: 'on-arrival' });
  }

  #settingsAmong(picks: Picks): PickedSetting[] {
    return settingsAmong(picks, this.#options.setupNames);
  }

  /** Stored picks, without those that the author no longer leaves to the reader. */
  #stillAllowed(picks: Picks): Picks {
    const { setupNames, terms } = this.#options;
    const isAllowed = ([name, value]: [string, unknown]): boolean =>
      !setupNames.includes(name) || terms.mayPick(name, `${value}`);
    return Object.fromEntries(Object.entries(picks).filter(isAllowed));
  }

  /** Deals an untouched game again if its picks are no longer on offer, as when a prize comes late. */
  #dropLapsedPicks(): void {
    const { origin, selected, picks, carried } = this.#state;
    if (origin !== 'dealt' || selected.kind !== 'own') return;
    const allowed = this.#stillAllowed(picks);
    if (Object.keys(allowed).length === Object.keys(picks).length) return;
    this.#update({ picks: allowed });
    this.#deal(carried);
  }

  /** Returns false for a record of a later release, which stays stored until the reader plays. */
  #resume(saved: SavedGame): boolean {
    const stored = this.#store.readRecord(saved.record);
    if (!stored || !this.#session.allowsMoves) return false;
    const carried = this.#store.readCarried(saved.carried);
    const checked = this.#dealer.resume?.(stored, carried, saved.hasWon);
    const { progress, hasWon } = checked ?? { progress: stored, hasWon: saved.hasWon };
    const { picks, pickedSettings = this.#settingsAmong(picks) } = saved;
    const notes = { ...notesOf(saved), picks: this.#stillAllowed(picks), pickedSettings, carried };
    // Formats 1 and 2 noted neither the picked settings nor that a game came from a file.
    if (!saved.pickedSettings)
      notes.isImported = !this.#couldBeDealt(progress.game, picks, carried);
    this.#replace(progress, { ...notes, origin: 'stored' }, hasWon, saved.isBegun);
    return true;
  }

  #couldBeDealt(game: G, picks: Picks, carried: Carried): boolean {
    const dealt = this.#dealer.deal({ ...this.author.attributes, ...picks }, game.seed, carried);
    return haveSameSettings(dealt, game);
  }

  #startAfresh(picks: Picks): void {
    this.#update({ picks, previous: undefined });
    this.#deal(this.#store.readCarried(undefined));
  }

  #leave(): Carried {
    return this.#dealer.leave?.(this.#state.carried) ?? this.#state.carried;
  }

  #deal(carried: Carried): void {
    const { selected } = this.#state;
    // A small screen's defaults must not change a shared game.
    const isShared = selected.kind === 'link' || selected.kind === 'guest';
    const picks = { ...(!isShared && this.#options.terms.defaultPicks?.()), ...this.#state.picks };
    this.#update({ ...NEW_BOARD, carried, picks, pickedSettings: this.#settingsAmong(picks) });
    if (selected.kind === 'guest') {
      // Marked as won so that it fires no `win`: anyone can write a link to a won game.
      this.#replace(this.#store.readRecord(selected.record)!, {}, true);
    } else {
      this.#replace(freshProgress(this.#createGame(carried)), {});
    }
    this.#store.markSeen(this.#gameKey);
  }

  #createGame(carried: Carried): G {
    const { selected, picks } = this.#state;
    const given = selected.kind === 'link' ? selected.link.seed : selected.day;
    const seed = given ?? this.author.seed ?? this.#options.freshSeed();
    return this.#dealer.deal({ ...this.author.attributes, ...picks }, seed, carried);
  }

  /** A game that was begun under other settings sets no best result under these. */
  #changeSettings(game: G): void {
    const { progress, hasWon } = this.#session;
    const { isCounted, picks, pickedSettings = [] } = this.#state;
    const all = [...(isCounted ? pickedSettings : []), ...this.#settingsAmong(picks)];
    const notes = { pickedSettings: [...new Map(all.map((pick) => [pick.join(), pick])).values()] };
    this.#replace({ ...progress, game, assisted: progress.assisted || isCounted }, notes, hasWon);
  }

  /** The state comes first, as the session's subscribers read it. */
  #replace(
    progress: Progress<G>,
    changes: Partial<LibraryState<Carried>>,
    hasWon = false,
    isBegun = false,
  ): void {
    this.#update({ origin: 'dealt', prizesShown: 'with-result', ...changes });
    this.#session.replace(progress, hasWon, isBegun);
  }

  /** The game on show, unless the reader has not played it and there is an earlier one. */
  #gameToBringBack(): SavedGame | undefined {
    const { previous, isCounted } = this.#state;
    if (this.#dealer.isOneGame?.()) return undefined;
    const isWorthKeeping = this.#session.game.history.length > 0 && (isCounted || !previous);
    return isWorthKeeping ? { ...this.#snapshot(), previous: undefined } : previous;
  }

  #follow(change: Change): void {
    if (change.type === 'replace' || change.type === 'refuse') return;
    if (change.type === 'move' && change.isRoutine) return;
    if (this.#state.selected.kind !== 'guest') {
      this.#update(this.#earnings.scorePlay(change));
      this.#earnings.scoreEnd(change);
    }
    if (changesPosition(change)) this.#update({ prizesShown: 'with-result' });
    if (this.#session.status === 'over') this.#update({ previous: undefined });
    const isReaders = change.type === 'move' ? !change.isComputers : change.type !== 'pause';
    if (isReaders) this.#keep();
    else if (this.#holdsNewestGame()) this.#write(change.type === 'pause');
  }

  /** Adds to the achievements as all tabs have left them, and stores no game. */
  #earn(more: () => Partial<Achievements>): void {
    this.catchUp();
    this.#store.earn(more());
    this.#write(true);
  }

  /** Stores a game that the reader has just played. */
  #keep(): void {
    this.#update({ origin: 'played' });
    this.#hasActed = true;
    this.#write();
  }

  /** @param isIdle the reader has done nothing, so what another tab has selected stays */
  #write(isIdle = false): void {
    const { hasLeftSharedGame } = this;
    const game = { hasLeftSharedGame, isOver: this.#session.status === 'over' };
    this.#store.write((saved) => ({
      ...(isIdle ? saved : withSelection(saved, this.#state, game, this.#options.clock)),
      games: this.#gamesToStore(saved),
    }));
    this.#store.markSeen(this.#gameKey);
  }

  #gamesToStore({ games }: SavedSetup): SavedSetup['games'] {
    const { selected, origin, picks, carried } = this.#state;
    const key = keyOf(selected);
    if (origin !== 'played' || !this.#session.allowsMoves) {
      return games[key] ? { ...games, [key]: { ...games[key], picks } } : games;
    }
    const stored = this.#store.readCarried(games[key]?.carried);
    this.#update({ carried: this.#options.profile.mergeCarried?.(carried, stored) ?? carried });
    return withRecent(games, key, this.#snapshot());
  }

  #snapshot(): SavedGame {
    const { hasWon, status } = this.#session;
    const record = this.#session.toRecord();
    return {
      ...notesOf(this.#state),
      record,
      hasWon,
      isOver: status === 'over',
      isBegun: status !== 'ready',
    };
  }
}
