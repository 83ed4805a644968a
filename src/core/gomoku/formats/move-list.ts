import type { Size } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import { cellNamed } from '../points.js';
import { failAtLine, moveError } from '../tree/faults.js';
import { createTree, type GameInfo, type GameTree } from '../tree/tree.js';
import { inSgfWords } from './game-info.js';
import { GameList } from './game-list.js';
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

/** The same game, of players who have changed colours. A score names the seats, and `B+` a colour. */
function withSeatsExchanged(info: GameInfo): GameInfo {
  const { black, white, blackRank, whiteRank, result } = info;
  const exchanged = {
    ...info,
    black: white,
    white: black,
    blackRank: whiteRank,
    whiteRank: blackRank,
    result: result?.replace(/^([01])\s*[-:]\s*([01])$/, '$2-$1'),
  };
  return Object.fromEntries(Object.entries(exchanged).filter(([, value]) => value));
}

/** One game of a list. */
class ListedGame {
  readonly line: LineBuilder;
  /** Where its text begins. */
  readonly start: number;
  /** The first thing that was wrong with it. Nothing after that is read. */
  fault?: unknown;
  #swapWords = 0;
  #hasEnded = false;
  #hasWords = false;
  /** PlayOK's `Black` is whoever opened. Typed tags name the colours as they ended up. */
  #namesSeats = false;
  #hasOpenerWhite = false;

  constructor(size: Size, start: number) {
    this.line = new LineBuilder(createTree(size));
    this.start = start;
  }

  get hasBegun(): boolean {
    return this.fault ? this.#hasWords : this.line.moves > 0 || this.#hasEnded;
  }

  /** Takes a match of `PIECE`. */
  read(piece: RegExpExecArray, tag?: string): void {
    const { name, value, typedValue } = piece.groups!;
    this.#namesSeats ||= name !== undefined;
    this.#hasWords ||= !tag;
    if (this.fault) return;
    try {
      if (tag) this.#readTag(tag, (value ?? typedValue).trim(), piece);
      else this.#readWord(tidyWords(piece[0]));
    } catch (error) {
      this.fault = error;
    }
  }

  /** Adds it to the list. Returns where to read on. */
  close(list: GameList, end: number): number {
    if (this.fault) return list.setAside(this.fault, this.start, end);
    const { tree } = this.line;
    const isExchanged = this.#namesSeats && this.#hasOpenerWhite;
    tree.info = inSgfWords(isExchanged ? withSeatsExchanged(tree.info) : tree.info);
    list.games.push(tree);
    return end;
  }

  #readTag(name: string, value: string, source: RegExpExecArray): void {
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

  #readWord(word: string): void {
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
    if (SWAP_WORD.test(token)) this.#readSwapWord(token);
    else if (/^resigns?$/.test(token)) this.#hasEnded = true;
    else if (this.#hasEnded) throw moveError(line.moves + 1, token, 'over');
    else if (point.x >= 0) line.add(point);
    else if (token === 'pass') line.add(undefined);
    else if (!this.#isMoveNumber(Number(token))) throw moveError(line.moves + 1, token, 'syntax');
  }

  /** A colour is the choice of the player whose place it fills. The opener has the first place. */
  #readSwapWord(word: string): void {
    const isOpeners = (this.line.moves + this.#swapWords) % 2 === 0;
    if (word === 'black' || word === 'white')
      this.#hasOpenerWhite = isOpeners === (word === 'white');
    this.#swapWords++;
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
export function* readMoveLists(text: string, size: Size): Search<GameTree[]> {
  const pace = new Pace();
  const list = new GameList(text);
  let game = new ListedGame(size, 0);
  for (const piece of text.matchAll(PIECE)) {
    const { name, typedName } = piece.groups!;
    const tag = (name ?? typedName)?.toLowerCase();
    if (tag && tag !== 'result' && game.hasBegun) {
      if (game.close(list, piece.index) === text.length) return list.games;
      game = new ListedGame(size, piece.index);
    }
    game.read(piece, tag);
    if (pace.isDue(piece[0].length)) yield;
  }
  game.close(list, text.length);
  return list.games;
}
