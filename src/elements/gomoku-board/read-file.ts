import { type GameFile, readGames, readingGames } from '../../core/gomoku/formats/index.js';
import type { Size } from '../../core/grid.js';
import { inSlices } from '../browser/slices.js';

/** A text up to this long is read in a few milliseconds. */
const SHORT_LENGTH = 50_000;

/** A short text is read at once, and a long one in slices. It gives null once that is aborted. */
export function readFile(
  text: string,
  size: Size,
  signal = new AbortController().signal,
): GameFile | Promise<GameFile | null> {
  if (text.length <= SHORT_LENGTH) return readGames(text, size);
  return inSlices(readingGames(text, size), signal);
}
