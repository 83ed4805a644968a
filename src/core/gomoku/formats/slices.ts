import type { Search } from '../../search.js';
import { tidy } from '../../settings.js';

/** Changes a long text piece by piece. The pattern's matches must cover all of it. */
export function* changeInPieces(
  text: string,
  pieces: RegExp,
  change: (piece: string) => string,
): Search<string> {
  let changed = '';
  for (const [piece] of text.matchAll(pieces)) {
    if (changed) yield;
    changed += change(piece);
  }
  return changed;
}

/** Pieces of text, none of which ends between a CR and its LF. */
const PIECES = /.{1,8192}\n?/gsu;

/** V8's `replace` would leave a chain of a part for each line, and join them all in one long step. */
export const withPlainLineEnds = (text: string): Search<string> =>
  changeInPieces(text, PIECES, (piece) => piece.split(/\r\n?/).join('\n'));

/** In short runs, because Unicode normalization is quadratic in a run of accents. */
export const tidyWords = (text: string): string => text.replace(/\S{1,99}/g, tidy);

export const tidied = (text: string): Search<string> => changeInPieces(text, PIECES, tidyWords);
