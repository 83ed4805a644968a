import { GameError } from '../../errors.js';
import type { Size } from '../../grid.js';
import { finish, type Search } from '../../search.js';
import { MAX_FILE_SIZE } from '../../settings.js';
import { fail } from '../errors.js';
import type { GameTree } from '../tree/tree.js';
import { isC5, readC5 } from './c5.js';
import type { GameFile } from './game-list.js';
import { readMoveLists, startsWithTag } from './move-list.js';
import { readPsq } from './psq.js';
import { isRenLib } from './renlib-layout.js';
import { readRenLib } from './renlib.js';
import { nextSgfGame, readSgf } from './sgf.js';
import { tidied, withPlainLineEnds } from './slices.js';
import { readWzq } from './wzq.js';

function* gamesIn(file: string, size: Size): Search<GameTree[]> {
  if (isRenLib(file)) return [yield* readRenLib(file)];
  const text = yield* withPlainLineEnds(file);
  if (nextSgfGame(text, 0) >= 0) return yield* readSgf(text);
  if (isC5(text)) return yield* readC5(text);
  if (startsWithTag(text)) return yield* readMoveLists(text, size);

  const plain = yield* tidied(text);
  if (/^\s*piskvork/.test(plain)) return [yield* readPsq(plain)];
  if (/^\s*-?\d+[\s,;]+-?\d/.test(plain)) return [yield* readWzq(plain)];
  if (/^[^a-z\0]*[a-z]\d/.test(plain)) return yield* readMoveLists(text, size);
  return fail(plain.trim() ? 'fileUnknown' : 'fileEmpty');
}

/**
 * Reads a file of any format, told by content, in slices. The text is as `decodeFile` gives it.
 * `size` is the board for a move list that names none. No rules are applied: only a main line with
 * a stone off the board or on another is refused. It throws only if no game can be read.
 */
export function* readingGames(text: string, size: Size, limit = MAX_FILE_SIZE): Search<GameFile> {
  if (text.length > limit) throw new GameError('fileTooLarge');
  const games = yield* gamesIn(text, size);
  if (games.every(({ unread }) => unread)) throw games[0].unread!.error;
  return { games };
}

/** The same without a pause, for short texts. */
export const readGames = (text: string, size: Size, limit?: number): GameFile =>
  finish(readingGames(text, size, limit));
