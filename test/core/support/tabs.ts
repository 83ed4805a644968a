// A reader's browser without a DOM: one store and one clock, and tabs that show an author's page.
import { Gomoku } from '../../../src/core/gomoku/gomoku.js';
import { gomokuProfile } from '../../../src/core/gomoku/profile.js';
import { puzzleProfile } from '../../../src/core/puzzle/profile.js';
import { solve } from '../../../src/core/puzzle/solver/solve.js';
import { finish } from '../../../src/core/search.js';
import type { Link } from '../../../src/core/saves/author-setup.js';
import { GameLibrary } from '../../../src/core/saves/library.js';
import { Session } from '../../../src/core/session/session.js';
import { snakeProfile } from '../../../src/core/snake/profile.js';

export const HOUR = 3_600_000;

const PROFILES = { puzzle: puzzleProfile, gomoku: gomokuProfile, snake: snakeProfile };
const SETUP_NAMES = [
  'size',
  'seed',
  'since',
  'tiles',
  'mode',
  'first',
  'speed',
  'target',
  'foods',
  'opponent',
  'level',
];

/** An element as its author wrote it. */
export interface Markup {
  game?: keyof typeof PROFILES;
  id?: string;
  prize?: string;
  /** As `win-until`. */
  until?: string;
  picture?: string;
  /** As `controls="all"`. */
  offersAll?: boolean;
  attributes?: Record<string, string>;
}

export interface Visit {
  /** The page's path and route. */
  page?: string;
  query?: string;
  /** The page whose address is still showing as a router inserts this one. */
  insertedAt?: string;
  link?: Link;
}

export type Element = ReturnType<Reader['open']>[number];

export class Reader {
  readonly entries = new Map<string, string>();
  now = Date.parse('2026-12-25T12:00Z');
  utcOffset = 0;
  isFull = false;
  #seeds = 0;
  readonly #device: string;

  /** Two readers of one name are dealt the same seeds. */
  constructor(device = '') {
    this.#device = device;
  }

  readonly storage = {
    getItem: (key: string) => this.entries.get(key) ?? null,
    setItem: (key: string, text: string) => {
      if (this.isFull) throw Error('The store is full');
      this.entries.set(key, text);
    },
  };

  /** Opens a page in a new tab, as a browser does: element by element, and then as a whole. */
  open(markups: Markup[], { page = 'page', query = '', link, insertedAt }: Visit = {}) {
    const connected = [];
    const address = { key: insertedAt ?? page, isComplete: false, isSettled: false, labels: [] };
    const elements = markups.map((markup, index) => {
      const { game = 'puzzle', picture = '', attributes = { size: '2' } } = markup;
      const { id = '', prize = 'The prize' } = markup;
      const profile = PROFILES[game];
      const session = new Session({ profile, now: () => 0, isShared: () => library.isShared });
      const library = new GameLibrary({
        session,
        profile,
        clock: { now: () => this.now, utcOffset: () => this.utcOffset },
        storage: this.storage,
        setupNames: SETUP_NAMES,
        terms: {
          attribute: (name) => attributes[name],
          mayPick: (name) => markup.offersAll || (!(name in attributes) && !markup.prize),
          isField: () => true,
          hasEnded: () => library.earnings.dayOfPlay > (markup.until ?? '9999'),
          prize: () =>
            prize ? { text: prize, code: '', href: '', label: '', slot: '' } : undefined,
        },
        dealer: () => ({
          deal: (options, seed) => new profile.Rules(options, seed),
          contentAddress: () => picture,
        }),
        freshSeed: () => `seed${this.#device}${this.#seeds++}`,
        locate: () => ({
          ...address,
          index,
          isNamed: false,
          formerKeys: [{ format: 1, key: `old ${index}`, mayBeAnotherPage: query !== '' }],
        }),
      });
      const events: string[] = [];
      session.listen(({ type }) => events.push(type));
      connected.push({ id, content: library.content, prize, query });
      address.labels = [...connected];
      library.arrive(index === 0 && !insertedAt ? link : undefined);
      /** Whether the prize that the page offers is won. */
      const hasPrize = () => library.earnings.prizesOfGame.some(({ text }) => text === prize);
      return { markup, session, library, hasPrize, events };
    });
    address.isComplete = true;
    if (insertedAt) {
      for (const { library } of elements) library.catchUp();
      address.key = page;
      elements.forEach(({ library }, index) => library.arrive(index === 0 ? link : undefined));
    }
    address.isSettled = true;
    for (const { library } of elements) library.catchUp();
    return elements;
  }

  /** The one element of a page. */
  visit(markup: Markup = {}, visit?: Visit) {
    return this.open([markup], visit)[0];
  }
}

/** Whoever opens wins along the top edge. */
const gomokuMove = ({ history, columns }: Gomoku) =>
  Math.floor(history.length / 2) + (history.length % 2) * columns;

/** One move towards a win, in a puzzle or in gomoku. */
export function step({ session }: Element): void {
  const { game } = session;
  session.play(game instanceof Gomoku ? gomokuMove(game) : finish(solve(game, game.tiles))[0]);
}

export function win(element: Element): Element {
  while (element.session.status !== 'over') step(element);
  return element;
}
