import type { Size } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import type { GameTree } from '../tree/tree.js';
import { sizeNamed, USUAL_SIZE } from './header.js';
import { RectangleAllowance, SgfBuilder } from './sgf-builder.js';
import { sgfTokens, unescaped } from './sgf-syntax.js';

const GAME_AT_ONCE = /\s*\(\s*;/y;
/** After other text, such as a mail's header, it takes a property to tell SGF from `for (;;)`. */
const GAME_LATER = /\(\s*;\s*[A-Z]+\[/g;

/** Where the next game begins, or -1. */
export function nextSgfGame(text: string, from: number): number {
  GAME_AT_ONCE.lastIndex = from;
  GAME_LATER.lastIndex = from;
  return GAME_AT_ONCE.test(text) ? from : (GAME_LATER.exec(text)?.index ?? -1);
}

/** Points may stand before the size that they are on, so it is looked for first. */
function* sizeOfGame(text: string, start: number, pace: Pace): Search<Size> {
  for (const { name, raw } of sgfTokens(text, start)) {
    if (name === 'SZ' && raw.trim()) return sizeNamed(raw.trim().replace(':', 'x'));
    if (pace.isDue()) yield;
  }
  return USUAL_SIZE;
}

export function* readSgf(text: string, games: GameTree[]): Search<void> {
  const pace = new Pace();
  const allowance = new RectangleAllowance();
  let end = 0;
  for (let start = nextSgfGame(text, 0); start >= 0; start = nextSgfGame(text, end)) {
    const builder = new SgfBuilder(yield* sizeOfGame(text, start, pace), allowance);
    for (const token of sgfTokens(text, start)) {
      const value = token.raw.includes('\\') ? yield* unescaped(token.raw) : token.raw;
      const spent = allowance.spent;
      builder.take(token, value.trim());
      end = token.source.index + 1;
      if (pace.isDue(1 + allowance.spent - spent)) yield;
    }
    games.push(builder.tree);
  }
}
