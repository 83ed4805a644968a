import { GameError } from '../../errors.js';
import type { Size } from '../../grid.js';
import { finish, type Search } from '../../search.js';
import { MAX_FILE_SIZE } from '../../settings.js';
import { fail } from '../errors.js';
import type { GameTree } from '../tree/tree.js';
import { isC5, readC5 } from './c5.js';
import { isRenLib } from './encoding.js';
import { readMoveLists, startsWithTag } from './move-list.js';
import { readPsq } from './psq.js';
import { readRenLib } from './renlib.js';
import { nextSgfGame, readSgf } from './sgf.js';
import { tidied, withPlainLineEnds } from './slices.js';
import { readWzq } from './wzq.js';

export interface GameFile {
  /** At least one. */
  games: GameTree[];
  /** Why the game after these, and any that follow it, could not be read. Tell the reader. */
  unread?: GameError;
}

/** Adds each game as it is read, so that a broken one does not spoil those before it. */
function* readInto(games: GameTree[], file: string, size: Size): Search<unknown> {
  if (isRenLib(file)) return games.push(yield* readRenLib(file));
  const text = yield* withPlainLineEnds(file);
  if (nextSgfGame(text, 0) >= 0) return yield* readSgf(text, games);
  if (isC5(text)) return yield* readC5(text, games);
  if (startsWithTag(text)) return yield* readMoveLists(text, size, games);

  const plain = yield* tidied(text);
  if (/^\s*piskvork/.test(plain)) return games.push(yield* readPsq(plain));
  if (/^\s*-?\d+[\s,;]+-?\d/.test(plain)) return games.push(yield* readWzq(plain));
  if (/^[^a-z\0]*[a-z]\d/.test(plain)) return yield* readMoveLists(text, size, games);
  return fail(plain.trim() ? 'fileUnknown' : 'fileEmpty');
}

/**
 * Reads a file of any format, told by content, in slices. The text is as `decodeFile` gives it.
 * `size` is the board for a move list that names none. No rules are applied: only a main line with
 * a stone off the board or on another is refused.
 */
export function* readingGames(text: string, size: Size): Search<GameFile> {
  if (text.length > MAX_FILE_SIZE) throw new GameError('fileTooLarge');
  const games: GameTree[] = [];
  try {
    yield* readInto(games, text, size);
    return { games };
  } catch (error) {
    if (games.length && error instanceof GameError) return { games, unread: error };
    throw error;
  }
}

/** The same without a pause, for short texts. */
export const readGames = (text: string, size: Size): GameFile => finish(readingGames(text, size));
