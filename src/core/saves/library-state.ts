// What a library is made from, and the state that it lets others read.
import type { Game } from '../game.js';
import type { GameProfile } from '../session/profile.js';
import type { Progress } from '../session/record.js';
import type { Session } from '../session/session.js';
import type { Options } from '../settings.js';
import type { WallClock } from './calendar.js';
import type { Prize } from './prizes.js';
import type { GameNotes, Picks } from './saved-page.js';
import type { Selected } from './selection.js';
import type { GameStoreOptions } from './store.js';

/** How one element makes its games. */
export interface Dealer<G extends Game, Carried> {
  deal(options: Options, seed: string, carried: Carried): G;
  /** The session's game is about to be left for another. Gives what is carried on. */
  leave?(carried: Carried): Carried;
  /** The same, where it is left because the reader has picked another setting. Default: all is carried. */
  leaveForPick?(carried: Carried): Carried;
  /** Checks a stored game before it is shown. */
  resume?(
    progress: Progress<G>,
    carried: Carried,
    hasWon: boolean,
  ): { progress: Progress<G>; hasWon: boolean };
  /** Its boards are parts of one game, so none is ranked or kept to be brought back. */
  isOneGame?(): boolean;
  /** The address of the picture or file that the game is made from. */
  contentAddress?(): string;
  /** The address that a stored game belongs to, if that was this content's before an edit. */
  formerAddress?(carried: Carried): string | undefined;
  /** What has come from that address, as far as it matters to play; nothing while it is awaited. */
  contentVersion?(): string | undefined;
}

/** A game that was read from a text. */
export interface OpenedGame<G extends Game, Carried> {
  progress: Progress<G>;
  /** Added to what is carried on from the game that it replaces. */
  carried?: Partial<Carried>;
}

/** What the author's page allows and offers at this moment. */
export interface AuthorsTerms {
  attribute(name: string): string | undefined;
  /** Whether the reader could pick this in the menu, and so a link may. */
  mayPick(name: string, value: string): boolean;
  /** What is picked for the reader's own games, until the reader picks something else. */
  defaultPicks?(): Picks;
  /** As the author has written it, even if its offer has ended. */
  prize(): Prize | undefined;
  /** Whether the game is a form's field. */
  isField?(): boolean;
  /** Whether it is too late to win a prize or a place in a form. */
  hasEnded?(): boolean;
}

export interface LibraryOptions<G extends Game, Carried> extends Pick<
  GameStoreOptions,
  'storage' | 'locate'
> {
  session: Session<G>;
  profile: GameProfile<G, Carried>;
  /** The attributes whose change starts a new game. */
  setupNames: readonly string[];
  dealer(): Dealer<G, Carried>;
  terms: AuthorsTerms;
  clock: WallClock;
  freshSeed(): string;
}

export interface LibraryState<Carried> extends GameNotes<Carried> {
  /** The game on show. The notes beside this are of that game. */
  readonly selected: Selected;
  /** The game that the page's address holds, whether or not it is on show. */
  readonly shared?: Selected;
  /** The address holds a link to a day that is before the first, or has not begun. */
  readonly isLinkRefused: boolean;
  /** Only a game that the reader has played in this tab is written to the store. */
  readonly origin: 'dealt' | 'stored' | 'played';
  /** When won prizes are shown. They always are with a result. */
  readonly prizesShown: 'with-result' | 'on-arrival' | 'requested';
}

/** Why a win of the game on show would earn no prize. */
export type Ineligibility = 'shared' | 'past-day' | 'other-settings';
