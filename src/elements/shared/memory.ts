import type { Game } from '../../core/game.js';
import { checksum } from '../../core/record.js';
import type { Kit } from './kit.js';
import { placeOf } from './place.js';

type Values = Record<string, unknown>;

/** What `persist` keeps, in this order. docs/records.md has the format. */
type Stored = [
  setup: string,
  record: string,
  bests: Record<string, number>,
  choices: Values,
  carried: Values,
  hasWon: boolean,
];

const VERSION = 1;

const seal = (json: string): string => `${VERSION}.${checksum(json)}.${json}`;

/** Empty where nothing is to be stored. */
function keyOf<G extends Game>({ element, attributes }: Kit<G>): string {
  const name = attributes.textOf('persist');
  if (attributes.given.persist === undefined || name === 'false') return '';
  return /^(true|persist|)$/.test(name)
    ? `parlor:${location.pathname}:${placeOf(element)}`
    : `parlor:${element.localName}:${name}`;
}

/** What outlasts a game and, under `persist`, the page. */
export class Memory<G extends Game> {
  /** What the player picked in the menu, by attribute name. */
  choices: Values = {};
  /** What a game carries from one round to the next, such as a tally. */
  carried: Values = {};
  /** Whether the prize has been earned, in this game or an earlier one. */
  hasWon = false;
  readonly #kit: Kit<G>;
  #bests: Record<string, number> = {};
  /** Fixed by `recall`, as an element that is being removed has no place to be named by. */
  #key = '';

  constructor(kit: Kit<G>) {
    this.#kit = kit;
  }

  /** The best result under this game's settings, which `merit` may now become. */
  bestFor({ settings }: Game, merit: number | false = false): number | undefined {
    const key = JSON.stringify(settings);
    if (merit !== false && !(merit <= this.#bests[key])) this.#bests[key] = merit;
    return this.#bests[key];
  }

  /** Gives the stored record, unless it was played under another set-up. Best results always come back. */
  recall(setup: string): string | undefined {
    this.#key = keyOf(this.#kit);
    try {
      const text = this.#key && localStorage.getItem(this.#key)!;
      const json = text.slice(text.indexOf('['));
      // Damaged, or from a later version.
      if (text !== seal(json)) return;
      const [storedSetup, record, bests, ...rest]: Stored = JSON.parse(json);
      this.#bests = bests;
      if (setup !== storedSetup) return;
      [this.choices, this.carried, this.hasWon] = rest;
      return record;
    } catch {
      // Nothing is stored, or storage is forbidden.
    }
  }

  keep(setup: string): void {
    if (!this.#key) return;
    const record = this.#kit.table.save();
    const stored: Stored = [setup, record, this.#bests, this.choices, this.carried, this.hasWon];
    try {
      localStorage.setItem(this.#key, seal(JSON.stringify(stored)));
    } catch {
      // The store is forbidden or full; play goes on without it.
    }
  }
}
