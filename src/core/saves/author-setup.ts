import type { Game, GameClass } from '../game.js';
import { type Settings, tidy } from '../settings.js';
import { calendarDay, hasBegunAnywhere, isDay, localDay, type WallClock } from './calendar.js';
import { settingsFingerprint } from '../session/fingerprint.js';

/** What a link asks for: the seed or the day, and the settings that its sender picked. */
export interface Link {
  seed: string;
  picks: Record<string, string>;
}

/** The game that the author's attributes ask for. */
export class AuthorSetup {
  /** As they were written, by name. */
  readonly attributes: Record<string, string | undefined>;
  /** As they are parsed. */
  readonly settings: Settings;
  readonly isDaily: boolean;
  /** A daily game's first day. It is no part of the fingerprint, so setting it loses no game. */
  readonly since?: string;
  /** The seed of every game, if the author has fixed one. */
  readonly seed?: string;
  /** The same however the attributes are spelled. */
  readonly fingerprint: string;
  readonly #Rules: GameClass<Game>;

  constructor(Rules: GameClass<Game>, attributes: AuthorSetup['attributes']) {
    this.#Rules = Rules;
    this.attributes = attributes;
    this.settings = this.#settingsWith({});
    this.isDaily = tidy(attributes.seed ?? '') === 'daily';
    this.since = this.isDaily ? calendarDay.parse(tidy(attributes.since ?? '')) : undefined;
    this.seed = this.isDaily ? undefined : attributes.seed;
    const seed = this.isDaily ? 'daily' : this.seed;
    this.fingerprint = settingsFingerprint({ ...this.settings, seed });
  }

  /** The day of the reader's own daily game: today, or the first day until that has come. */
  currentDay(clock: WallClock): string {
    const today = localDay(clock);
    return this.since && this.since > today ? this.since : today;
  }

  /** Whether this is a day whose game may be opened. */
  opens(day: string, clock: WallClock): boolean {
    if (!isDay(day) || day < (this.since ?? '')) return false;
    return hasBegunAnywhere(clock, day) || day === this.since;
  }

  /** A link without what it may not change. Nothing if it names no day that opens. */
  admit(
    { seed, picks }: Link,
    clock: WallClock,
    mayPick: (name: string, value: string) => boolean,
  ): Link | undefined {
    if (this.isDaily && !this.opens(seed, clock)) return undefined;
    const allowed = Object.entries(picks).filter(([name, value]) => mayPick(name, value));
    return { seed: this.seed ?? seed, picks: Object.fromEntries(allowed) };
  }

  /** The link to a game. It names only the settings that do not follow from the author's and earlier ones. */
  linkTo({ seed, settings }: Game, names: readonly string[]): Link {
    const picks: Link['picks'] = {};
    for (const name of names) {
      if (settings[name] !== this.#settingsWith(picks)[name])
        picks[name] = `${settings[name] ?? ''}`;
    }
    return { seed, picks };
  }

  /** Whether this is the very game that a link asks for. */
  isDealtBy({ seed, picks }: Link, game: Game): boolean {
    if (game.seed !== seed) return false;
    const settings = this.#settingsWith(picks);
    return Object.keys(this.attributes).every((name) => game.settings[name] === settings[name]);
  }

  #settingsWith(picks: Link['picks']): Settings {
    // Mistakes are reported when a game is dealt.
    return new this.#Rules({ ...this.attributes, ...picks }, '', () => {}).settings;
  }
}
