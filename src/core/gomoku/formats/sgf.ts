import type { Size } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import { failAtLine } from '../tree/faults.js';
import type { GameTree } from '../tree/tree.js';
import { GameList } from './game-list.js';
import { sizeNamed, USUAL_SIZE } from './header.js';
import { RectangleAllowance, SgfBuilder } from './sgf-builder.js';
import { endOfValue, sgfTokens, unescaped } from './sgf-syntax.js';

/** Some programs leave out the first semicolon. */
const GAME_AT_ONCE = /\s*\(\s*(;|[A-Z]+\[)/y;
/** After other text, such as a mail's header, it takes a property to tell SGF from `for (;;)`. */
const GAME_LATER = /\(\s*(;\s*[A-Z]+|FF|GM|SZ|CA|AP|PB)\[/g;
/** Only a game's first node has these. */
const FIRST_NODE = /\(\s*;[^;()]{0,200}?\b(FF|GM|SZ)\[/g;
/** Other text may follow a game, but a node there means that a bracket has closed it too soon. */
const STRAY_NODE = /\s*;\s*[A-Z]+\[/y;

function isNodeAt(text: string, at: number): boolean {
  STRAY_NODE.lastIndex = at;
  return STRAY_NODE.test(text);
}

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

/** Where a game ends, however broken: at its last bracket or, without one, where the next begins. */
export function endOfSgfGame(text: string, start: number): number {
  const opening = text.indexOf('(', start);
  for (let at = opening, depth = 0; at >= 0 && at < text.length;) {
    const character = text[at++];
    if (character === '[') at = endOfValue(text, at);
    else if (character === '(') depth++;
    else if (character === ')' && depth > 1) depth--;
    else if (character === ')' && !isNodeAt(text, at)) return at;
  }
  FIRST_NODE.lastIndex = opening + 1;
  return FIRST_NODE.exec(text)?.index ?? text.length;
}

export function* readSgf(text: string): Search<GameTree[]> {
  const pace = new Pace();
  const allowance = new RectangleAllowance();
  const list = new GameList(text);
  let end = 0;
  for (let start = nextSgfGame(text, 0); start >= 0; start = nextSgfGame(text, end)) {
    try {
      const builder = new SgfBuilder(yield* sizeOfGame(text, start, pace), allowance);
      for (const token of sgfTokens(text, start)) {
        const value = token.raw.includes('\\') ? yield* unescaped(token.raw) : token.raw;
        const spent = allowance.spent;
        builder.take(token, value.trim());
        end = token.source.index + 1;
        if (pace.isDue(1 + allowance.spent - spent)) yield;
      }
      if (isNodeAt(text, end)) failAtLine({ input: text, index: end - 1, 0: ')' });
      list.games.push(builder.tree);
    } catch (error) {
      end = list.setAside(error, start, endOfSgfGame(text, start));
      yield;
    }
  }
  return list.games;
}
