import { GameError } from '../../errors.js';
import { wording } from '../errors.js';
import { createTree, type GameTree } from '../tree/tree.js';
import { USUAL_SIZE } from './header.js';

/** Each broken game may cost a pass through the file. After so many, the rest is set aside whole. */
const MOST_SET_ASIDE = 20;

export interface GameFile {
  /** At least one of them was read. One that was not keeps its place, and has `unread`. */
  games: GameTree[];
}

/** A game of a file that could not be read. */
export interface UnreadGame {
  /** From 1. */
  number: number;
  error: GameError;
}

export function unreadGamesOf({ games }: GameFile): UnreadGame[] {
  const found: UnreadGame[] = [];
  games.forEach(({ unread }, index) => {
    if (unread) found.push({ number: index + 1, error: unread.error });
  });
  return found;
}

/** What an author is told of it. */
export const setAsideWarning = ({ number, error }: UnreadGame): GameError =>
  new GameError(wording('gameSetAside', { number, cause: error.message }));

/** Collects the games of one text as they are read. */
export class GameList {
  readonly games: GameTree[] = [];
  readonly #text: string;
  #setAside = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Keeps the text of a broken game in its place. Returns where to read on. */
  setAside(error: unknown, start: number, end: number): number {
    if (!(error instanceof GameError)) throw error;
    this.#setAside++;
    const next = this.#setAside < MOST_SET_ASIDE ? end : this.#text.length;
    const unread = { text: this.#text.slice(start, next).trim(), error };
    this.games.push({ ...createTree(USUAL_SIZE), unread });
    return next;
  }
}
