import type { Size } from '../../grid.js';
import { fail, tidy } from '../../settings.js';
import { readPos } from './pos.js';
import { readPsq } from './psq.js';
import { readSgf } from './sgf.js';
import type { GameFile } from './tree.js';
import { readWzq } from './wzq.js';

export const MAX_FILE_SIZE = 5 * 2 ** 20;

/**
 * Reads WZQ, SGF, PSQ or pos, told apart by content. `size` is the board for pos, which names none.
 * Most files name no rules either, so it is `playLine` that judges the moves by them.
 */
export function readGameFile(text: string, size: Size): GameFile {
  if (text.length > MAX_FILE_SIZE) fail('The file is over 5 MB');
  text = text.replace(/\r\n?/g, '\n');

  // After other text, such as a mail's header, it takes a property to tell SGF from `for (;;)`.
  const sgfStart = text.search(/^\s*\(\s*;|\(\s*;\s*[A-Z]+\[/);
  if (sgfStart >= 0) return readSgf(text, sgfStart);

  // In short pieces, because Unicode normalization is quadratic in a run of accents.
  text = text.replace(/\S{1,99}/g, tidy);
  if (/^\s*piskvork/.test(text)) return readPsq(text);
  if (/^\s*-?\d+[\s,;]+-?\d/.test(text)) return readWzq(text);
  if (/^[^a-z\0]*[a-z]\d/.test(text)) return readPos(text, size);
  return fail(
    text.trim() ? 'This is not a file we read: use wzq, sgf, psq or pos' : 'The file is empty',
  );
}
