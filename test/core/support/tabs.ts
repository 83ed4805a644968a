// A reader's browser without a DOM: one store and one clock, and tabs that show an author's page.
import { Gomoku } from '../../../src/core/gomoku/gomoku.js';
import { gomokuProfile } from '../../../src/core/gomoku/profile.js';
import { puzzleProfile } from '../../../src/core/puzzle/profile.js';
import { solve } from '../../../src/core/puzzle/solver/solve.js';
import { finish } from '../../../src/core/search.js';
import type { Link } from '../../../src/core/session/author-setup.js';
import { GameManager } from '../../../src/core/session/game-manager.js';
import { Session } from '../../../src/core/session/session.js';
import { snakeProfile } from '../../../src/core/snake/profile.js';

export const HOUR = 3_600_000;

const PROFILES = { puzzle: puzzleProfile, gomoku: gomokuProfile, snake: snakeProfile };
const SETUP_NAMES = ['size', 'seed', 'tiles', 'speed', 'target', 'opponent', 'level'];

/** An element as its author wrote it. */
export interface Markup {
  game?: keyof typeof PROFILES;
  id?: string;
  prize?: string;
  picture?: string;
  attributes?: Record<string, string>;
}

export interface Visit {
  query?: string;
  link?: Link;
}

export type Element = ReturnType<Reader['open']>[number];

export class Reader {
  readonly entries = new Map<string, string>();
  now = Date.parse('2026-12-25T12:00Z');
  utcOffset = 0;
  isFull = false;
  #seeds = 0;

  readonly storage = {
    getItem: (key: string) => this.entries.get(key) ?? null,
    setItem: (key: string, text: string) => {
      if (this.isFull) throw Error('The store is full');
      this.entries.set(key, text);
    },
  };

  /** Opens a page in a new tab, as a browser does: element by element, and then as a whole. */
  open(page: Markup[], { query = '', link }: Visit = {}) {
    const connected: { manager: GameManager; markup: Markup }[] = [];
    let isComplete = false;
    const elements = page.map((markup, index) => {
      const { game = 'puzzle', picture = '', attributes = { size: '2' } } = markup;
      const session = new Session({ profile: PROFILES[game], now: () => 0 });
      const manager = new GameManager({
        session,
        clock: { now: () => this.now, utcOffset: () => this.utcOffset },
        storage: this.storage,
        setupNames: SETUP_NAMES,
        readAttribute: (name) => attributes[name],
        contentAddress: () => picture,
        contentVersion: () => '',
        createGame: (options, seed) => new session.profile.Rules(options, seed),
        mayPick: (name) => !(name in attributes) && !markup.prize,
        freshSeed: () => `seed${this.#seeds++}`,
        onLeave() {},
        locate: () => ({
          key: 'page',
          labels: connected.map(({ manager: { content }, markup: { id = '', prize = '' } }) => ({
            id,
            content,
            prize,
            query,
          })),
          index,
          isNamed: false,
          isComplete,
          legacy: { key: `old ${index}`, isShared: query !== '' },
        }),
      });
      const events: string[] = [];
      session.listen(({ type }) => events.push(type));
      connected.push({ manager, markup });
      manager.arrive(index === 0 ? link : undefined);
      return { markup, session, manager, score: manager.score, events };
    });
    isComplete = true;
    for (const { manager } of elements) manager.catchUp();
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
