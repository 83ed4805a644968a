import type { Size } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import { cellNamed } from '../points.js';
import { failAtLine, moveError } from '../tree/faults.js';
import { createTree, type GameInfo, type GameTree } from '../tree/tree.js';
import { nameRules, sizeNamed } from './header.js';
import { LineBuilder } from './line-builder.js';
import { tidyWords } from './slices.js';

/** `[Black "name"]`, as PlayOK has it. */
const TAG = /\[ ?(?<name>[a-z]{2,30})\s+["\u201c](?<value>.{0,500}?)["\u201d]\s*\]/;
/** `Black: name`, on a line of its own, as people type it. */
const TYPED_TAG =
  /^[ \t]{0,9}(?<typedName>black|white|event|round|site|date|result|rules?|size) ?[:\uff1a](?<typedValue>.{0,500})$/;
/** A tag, or a word, which may be a whole game without spaces. */
const PIECE = new RegExp(`${TAG.source}|${TYPED_TAG.source}|\\S{1,8192}`, 'gim');
const STARTS_WITH_TAG = new RegExp(`${TAG.source}|${TYPED_TAG.source}`, 'imy');

const RESULT =
  /^[([]?(1[-:]0|0[-:]1|1[/\u2044]2(?:-1[/\u2044]2)?|0\.5-0\.5|[bw]\+[a-z]*|draw)[)\].]?$/;
/** A point, a move number, a skipped place or a word. Other punctuation and arrows only separate. */
const TOKEN = /swap2?|[a-z]?\d{1,9}|--|[^\s\p{P}\p{Sm}]{1,20}/gu;
/** These fill a numbered place in an opening with a swap, and are no stones. */
const SWAP_WORD = /^(black|white|swap2?|--)$/;

const INFO_TAGS = new Map<string, keyof GameInfo>([
  ['black', 'black'],
  ['white', 'white'],
  ['blackelo', 'blackRank'],
  ['whiteelo', 'whiteRank'],
  ['event', 'event'],
  ['round', 'round'],
  ['site', 'place'],
  ['date', 'date'],
  ['result', 'result'],
]);

export function startsWithTag(text: string): boolean {
  STARTS_WITH_TAG.lastIndex = 0;
  return STARTS_WITH_TAG.test(text.trimStart());
}

/** One game of a list. */
class ListedGame {
  readonly line: LineBuilder;
  #swapWords = 0;
  #hasEnded = false;

  constructor(size: Size) {
    this.line = new LineBuilder(createTree(size));
  }

  get hasBegun(): boolean {
    return this.line.moves > 0 || this.#hasEnded;
  }

  readTag(name: string, value: string, source: RegExpExecArray): void {
    const { tree } = this.line;
    const key = INFO_TAGS.get(name);
    // Question marks and dashes stand for what is not known.
    if (/^[-?.*]*$/.test(value)) return;
    if (key) tree.info[key] = value;
    else if (name === 'size') tree.size = sizeNamed(tidyWords(value));
    else if (name === 'gametype') tree.size = sizeNamed(value.split(',')[1]?.trim() ?? '15');
    else if (/^(rules?|variant)$/.test(name)) nameRules(tree, value);
    else if (name === 'fen' || name === 'position') failAtLine(source, 'unknown');
  }

  readWord(word: string): void {
    const result = RESULT.exec(word)?.[1];
    if (result) {
      this.line.tree.info.result ??= result.replace(/^[bw]\+.?/, (start) => start.toUpperCase());
      this.#hasEnded = true;
    } else {
      for (const [token] of word.matchAll(TOKEN)) this.#readToken(token);
    }
  }

  #readToken(token: string): void {
    const { line } = this;
    const point = cellNamed(line.tree.size, token);
    if (SWAP_WORD.test(token)) this.#swapWords++;
    else if (/^resigns?$/.test(token)) this.#hasEnded = true;
    else if (this.#hasEnded) throw moveError(line.moves + 1, token, 'over');
    else if (point.x >= 0) line.add(point);
    else if (token === 'pass') line.add(undefined);
    else if (!this.#isMoveNumber(Number(token))) throw moveError(line.moves + 1, token, 'syntax');
  }

  /** Moves are numbered singly or in pairs. Any other number is a mistyped point: 19 for i9. */
  #isMoveNumber(number: number): boolean {
    const next = this.line.moves + 1;
    return [next, next + this.#swapWords].some((place) =>
      [place, (place + 1) / 2].includes(number),
    );
  }
}

/** Reads pos, and transcripts such as PlayOK's. Tags after moves begin another game. */
export function* readMoveLists(text: string, size: Size, games: GameTree[]): Search<void> {
  const pace = new Pace();
  let game = new ListedGame(size);
  for (const match of text.matchAll(PIECE)) {
    const { name, value, typedName, typedValue } = match.groups!;
    const tag = (name ?? typedName)?.toLowerCase();
    if (tag && tag !== 'result' && game.hasBegun) {
      games.push(game.line.tree);
      game = new ListedGame(size);
    }
    if (tag) game.readTag(tag, (value ?? typedValue).trim(), match);
    else game.readWord(tidyWords(match[0]));
    if (pace.isDue(match[0].length)) yield;
  }
  games.push(game.line.tree);
}
