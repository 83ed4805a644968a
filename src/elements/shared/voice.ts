import type { Game } from '../../core/game.js';
import { tidy } from '../../core/settings.js';
import { emit } from './emit.js';
import type { Kit } from './kit.js';

/** Words that are looked up when they are shown, in the language of that moment. */
export type Phrase = () => string;

declare global {
  /** A page's own strings, by language and then by key. */
  var parlorMessages: Record<string, Record<string, string>> | undefined;
}

const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'];

/** The nearest `lang`, looking out through shadow roots. */
const languageOf = (element?: Element): string =>
  element
    ? (element.closest('[lang]')?.getAttribute('lang')?.trim() ??
      languageOf((element.getRootNode() as ShadowRoot).host))
    : '';

/** What a game says to the player, and in which language. */
export class Voice<G extends Game> {
  /** Shown until the next move. */
  notice?: Phrase;
  /** The key of the notice, where that is a complaint. */
  complaint?: string;
  /** For a screen reader. */
  announcement?: Phrase;
  /** Differs from one announcement to the next: a live region is silent unless its text does. */
  padding = '';
  readonly #kit: Kit<G>;
  /** Which of `LANGUAGES`. */
  #column!: number;
  /** The page's strings that apply, the closest language first. */
  #own!: [language: string, strings: Record<string, string>][];

  constructor(kit: Kit<G>) {
    this.#kit = kit;
  }

  /** Takes up the page's language of this moment. Returns the one that will be spoken. */
  chooseLanguage(): string {
    const wanted = languageOf(this.#kit.element);
    this.#column = /^zh.(hant|tw|hk|mo)/i.test(wanted) ? 2 : +/^zh(?![a-z])/i.test(wanted);
    this.#own = [wanted, wanted.split('-')[0], LANGUAGES[this.#column]].flatMap((tag) =>
      Object.entries(globalThis.parlorMessages ?? {}).filter(([name]) => tidy(name) === tidy(tag)),
    );
    return this.#own[0]?.[0] ?? LANGUAGES[this.#column];
  }

  /** Looks a message up and fills in its `{0}`, `{1}`, ... */
  readonly say = (key: string, ...values: unknown[]): string => {
    const builtIn = this.#kit.driver.messages[key];
    const own = this.#own.find(([, strings]) => strings[key])?.[1][key];
    return (own ?? builtIn[this.#column] ?? builtIn[1]).replace(
      /{(\d)}/g,
      (_, index: number) => `${values[index]}`,
    );
  };

  announce(phrase?: Phrase): void {
    this.announcement = phrase;
    this.padding = this.padding ? '' : '\u00a0';
    this.#kit.screen.invalidate();
  }

  /** Sets the notice, or takes it away. */
  readonly tell = (phrase?: Phrase, complaint?: string): void => {
    this.notice = phrase;
    this.complaint = complaint;
    this.#kit.screen.invalidate();
  };

  /** Tells the player and the page of a fault; and the console, if it lies in an attribute. */
  complain(key: string, { message }: Error, attribute?: string): void {
    this.tell(() => this.say(key, message), key);
    if (attribute) this.#kit.attributes.report(`${attribute}: ${message}`);
    else emit(this.#kit.element, 'error', { message });
  }
}
