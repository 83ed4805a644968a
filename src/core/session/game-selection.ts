import type { Game } from '../game.js';
import type { AuthorSetup, Link } from './author-setup.js';
import { localDay, type WallClock } from './calendar.js';
import { fingerprint } from './fingerprint.js';
import { OWN_GAME } from './saved-page.js';

/** The key of a game that is only looked at or answered, such as one sent move by move. */
export const GUEST_GAME = 'guest';

export interface GameSelectionOptions {
  clock: WallClock;
  author(): AuthorSetup;
  /** Whether the player could pick this, and so a link may. */
  mayPick(name: string, value: string): boolean;
}

/** Which of the games that an element has for its reader is meant: their own, a day's or a link's. */
export class GameSelection {
  /** The key of that game in the store. */
  key = OWN_GAME;
  /** What the page's address asks for. */
  request?: Link;
  readonly #options: GameSelectionOptions;
  /** What is left of the request under the author's set-up. */
  #link?: Link;

  constructor(options: GameSelectionOptions) {
    this.#options = options;
  }

  /** The key of the reader's own game, which for a daily game is today's. */
  get ownKey(): string {
    const { author, clock } = this.#options;
    return author().isDaily ? localDay(clock) : OWN_GAME;
  }

  get linkKey(): string | undefined {
    return this.#link && fingerprint(JSON.stringify(this.#link));
  }

  /** Set while the link's game is the one that is meant. */
  get shared(): Link | undefined {
    return this.key === this.linkKey ? this.#link : undefined;
  }

  get isGuest(): boolean {
    return this.key === GUEST_GAME;
  }

  get isRefused(): boolean {
    return this.request !== undefined && !this.#link;
  }

  /** Whether it is the reader's own game of an earlier day, or a guest. */
  get isPassing(): boolean {
    return !this.shared && this.key !== this.ownKey;
  }

  /** The day of a daily game. */
  get day(): string | undefined {
    if (!this.#options.author().isDaily || this.isGuest) return undefined;
    return this.shared?.seed ?? this.key;
  }

  /** Nothing where each game gets a fresh one. */
  get seed(): string | undefined {
    return this.shared?.seed ?? this.day ?? this.#options.author().seed;
  }

  /** Holds the request against the author's set-up as it now is. */
  admitRequest(): void {
    const { author, clock, mayPick } = this.#options;
    this.#link = this.request && author().admit(this.request, clock, mayPick);
  }

  /** Whether the link asks for another game than this one. */
  linksElsewhere(game: Game): boolean {
    return this.#link !== undefined && !this.#options.author().isDealtBy(this.#link, game);
  }
}
