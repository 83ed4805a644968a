import { fail } from '../../errors.js';
import type { Size } from '../../grid.js';
import { MAX_FILE_SIZE, tidy } from '../../settings.js';
import { readPos } from './pos.js';
import { readPsq } from './psq.js';
import { readSgf } from './sgf.js';
import type { GameFile } from './tree.js';
import { readWzq } from './wzq.js';

/**
 * Reads WZQ, SGF, PSQ or pos, told apart by content. `size` is the board for pos, which names none.
 * Most files name no rules either, so it is `playLine` that judges the moves by them.
 */
export function readGameFile(text: string, size: Size): GameFile {
  if (text.length > MAX_FILE_SIZE) fail('fileTooLarge');
  text = text.replace(/\r\n?/g, '\n');

  // After other text, such as a mail's header, it takes a property to tell SGF from `for (;;)`.
  const sgfStart = text.search(/^\s*\(\s*;|\(\s*;\s*[A-Z]+\[/);
  if (sgfStart >= 0) return readSgf(text, sgfStart);

  // In short pieces, because Unicode normalization is quadratic in a run of accents.
  text = text.replace(/\S{1,99}/g, tidy);
  if (/^\s*piskvork/.test(text)) return readPsq(text);
  if (/^\s*-?\d+[\s,;]+-?\d/.test(text)) return readWzq(text);
  if (/^[^a-z\0]*[a-z]\d/.test(text)) return readPos(text, size);
  return fail(text.trim() ? 'fileUnknown' : 'fileEmpty');
}
