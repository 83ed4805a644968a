import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { fail } from '../errors.js';
import { columnName } from '../points.js';
import { failAtLine, lineAt, type Place } from '../tree/faults.js';
import { changeInPieces } from './slices.js';

/** One value of a property; or a round bracket or a semicolon, which has only a name. */
export interface Token {
  name: string;
  /** As it is written, escapes and all. */
  raw: string;
  source: Place;
}

/** The next character, and the name that stands before it, if any. */
const NEXT = /(?:(\w{1,64})\s*)?(\S)/g;

/** Where the value that begins at `start` is closed, or -1. */
export function endOfValue(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    if (text[at] === ']') return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

/** The tokens of the game that begins at `start`, up to its last bracket. */
export function* sgfTokens(input: string, start: number): Generator<Token, void> {
  let name = '';
  let depth = 0;
  let at = start;
  do {
    NEXT.lastIndex = at;
    const match = NEXT.exec(input);
    if (!match) fail('fileCutShort', { line: lineAt(input, input.trimEnd().length) });
    const { index, 1: newName, 2: character } = match;
    at = NEXT.lastIndex;
    if (character === '[') {
      // Before FF[4], names could be spelled out: AddBlack is AB.
      if (newName) name = newName.replace(/[a-z]/g, '') || newName.toUpperCase();
      const end = endOfValue(input, at);
      if (end < 0) failAtLine({ input, index, 0: newName ?? character });
      const source = { input, index, 0: input.slice(index, end + 1) };
      if (!name) failAtLine(source);
      yield { name, raw: input.slice(at, end), source };
      at = end + 1;
    } else {
      if (newName || !'(;)'.includes(character))
        failAtLine({ input, index, 0: newName ?? character });
      name = '';
      if (character === '(') depth++;
      if (character === ')') depth--;
      yield { name: character, raw: '', source: match };
    }
  } while (depth > 0);
}

/** A backslash keeps the next character, but swallows a line end. */
export const unescaped = (raw: string): Search<string> =>
  changeInPieces(raw, /(?:[^\\]|\\.){1,4096}/gs, (piece) => piece.replace(/\\\n|\\(.)/g, '$1'));

export const escaped = (text: string): string => text.replace(/[\\\]]/g, '\\$&');

/** Column, then row: `aa` is the top left. A bad value gives a cell that is on no board. */
export function cellAt(value: string): Cell {
  if (!/^[a-z]{2}$/i.test(value)) return { x: -1, y: -1 };
  return { x: parseInt(value[0], 36) - 10, y: parseInt(value[1], 36) - 10 };
}

export const valueAt = ({ x, y }: Cell): string => columnName(x) + columnName(y);
