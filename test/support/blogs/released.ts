// What the release left in posts and in readers' browsers.
import type { Page } from 'puppeteer-core';
import stored from '../../release/c770607/stored.json' with { type: 'json' };
import { type GameHandle, readBoard } from '../host.js';
import post from './released-post.json' with { type: 'json' };

const [{ store, games }] = stored.pages;

/** A 3x3 puzzle with no settings, under way. */
export const RELEASED_GAME = {
  entry: store['parlor:/blog/games/:slide-puzzle.0']!,
  moves: games[0].board.moves,
};

/** Stores that game as the release did for an element with this key. */
export const storeAsReleased = (page: Page, key: string): Promise<void> =>
  page.evaluate(
    (name, entry) => localStorage.setItem(name, entry),
    `parlor:slide-puzzle:${key}`,
    RELEASED_GAME.entry,
  );

export const movesOf = async (game: GameHandle): Promise<number> => (await readBoard(game)).moves;

/** A post as the released plugin's editor saved it, and the games that it published as post 1. */
export const RELEASED_POST = post;
