import type { Cell } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import { fail } from '../errors.js';
import { type Color, otherColor } from '../gomoku.js';
import { addNode, createTree, type GameTree, type TreeNode } from '../tree/tree.js';
import { decoderOf } from './encoding.js';
import { USUAL_SIZE } from './header.js';
import { MainLine } from './line-builder.js';
import { valueAt } from './sgf-syntax.js';
import { withPlainLineEnds } from './slices.js';

const HEADER_LENGTH = 20;

const HAS_SIBLING = 0x80;
const IS_LEAF = 0x40;
const HAS_COMMENT = 0x20 | 0x08;
const IS_MARKED = 0x10;
const IS_NO_MOVE = 0x02;
const HAS_EXTENSION = 0x01;
const LABEL_EXTENSION = 0x0001;

const wordOf = (pair: string): number => pair.charCodeAt(0) * 256 + pair.charCodeAt(1);

/** A node as the file has it. Its texts are still one character a byte. */
interface Entry {
  /** Absent in a pass, and in an empty root. */
  point?: Cell;
  flags: number;
  comment?: string;
  label?: string;
}

/** The nodes of a file, depth first. Stray bytes may follow them. */
function* entriesOf(file: string): Generator<Entry, void> {
  let at = HEADER_LENGTH;

  function takePair(): string {
    if (at + 2 > file.length) fail('bytesCutShort', { byte: file.length });
    at += 2;
    return file.slice(at - 2, at);
  }

  /** A text ends with a zero, and is padded to whole pairs. */
  function takeText(): string {
    const end = file.indexOf('\0', at);
    if (end < 0) fail('bytesCutShort', { byte: file.length });
    const text = file.slice(at, end);
    at = end + 2 - (text.length % 2);
    return text;
  }

  if (file.length === HEADER_LENGTH) return;
  for (let openLines = 1; openLines > 0;) {
    const pair = takePair();
    const code = pair.charCodeAt(0) - 1;
    const flags = pair.charCodeAt(1);
    const entry: Entry = { point: code < 0 ? undefined : { x: code % 16, y: code >> 4 }, flags };
    const extension = flags & HAS_EXTENSION ? wordOf(takePair()) : 0;
    if (extension !== LABEL_EXTENSION && extension !== 0) fail('badByte', { byte: at - 1 });
    if (flags & HAS_COMMENT) entry.comment = takeText();
    if (extension === LABEL_EXTENSION) entry.label = takeText();
    if (flags & HAS_SIBLING) openLines++;
    if (flags & IS_LEAF) openLines--;
    yield entry;
  }
}

function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** The file names no encoding, so all its texts are taken together as one text file. */
function* decoderFor(file: string): Search<(text: string) => string> {
  const pace = new Pace();
  const texts: string[] = [];
  for (const { comment, label } of entriesOf(file)) {
    if (comment) texts.push(comment);
    if (label) texts.push(label);
    if (pace.isDue()) yield;
  }
  const decoder = decoderOf(bytesOf(texts.join('\n')));
  return (text) => decoder.decode(bytesOf(text));
}

const isOnBoard = ({ x, y }: Cell): boolean => x < USUAL_SIZE.columns && y < USUAL_SIZE.rows;

/** How far a line has come. */
interface Place {
  readonly node: TreeNode;
  readonly turn: Color;
}

function after({ node, turn }: Place, { point, flags }: Entry): Place {
  if (flags & IS_NO_MOVE) return { node: addNode(node), turn };
  const isPlaced = !point || isOnBoard(point);
  const child = addNode(node, isPlaced ? { color: turn, point } : undefined);
  if (!isPlaced) {
    const name = turn[0].toUpperCase();
    const value = valueAt(point);
    child.unplaced = `${name}[${value}]`;
    child.properties = new Map([[name, [value]]]);
  }
  return { node: child, turn: otherColor(turn) };
}

/** Reads a RenLib library, given as one character a byte. */
export function* readRenLib(file: string): Search<GameTree> {
  const decode = yield* decoderFor(file);
  const pace = new Pace();
  const tree: GameTree = { ...createTree(USUAL_SIZE), rules: 'renju' };
  const branches: Place[] = [];
  let place: Place = { node: tree.root, turn: 'black' };
  let mainLine: MainLine | undefined = new MainLine(tree);
  let isFirst = true;
  for (const entry of entriesOf(file)) {
    const { point, flags, comment, label } = entry;
    const parent = place.node;
    // A label shows in the position before its move. Some entries have only a label.
    const isOnlyLabel = flags & IS_NO_MOVE && flags & IS_LEAF && !comment;
    const isRoot = isFirst && !point;
    if (flags & HAS_SIBLING) branches.push(place);
    if (!isRoot && !(flags & IS_NO_MOVE)) mainLine?.move(point);
    if (!isRoot && !isOnlyLabel) place = after(place, entry);
    if (label && point && isOnBoard(point)) {
      parent.marks ??= [];
      parent.marks.push({ ...point, kind: 'label', text: decode(label).trim() });
    }
    if (comment) {
      // A backspace separates the title from the body.
      const text = yield* withPlainLineEnds(decode(comment).replace(/[\b]/, '\n'));
      place.node.comment = text.trim() || undefined;
    }
    if (flags & IS_MARKED && !isOnlyLabel) {
      place.node.properties ??= new Map();
      place.node.properties.set('HO', ['1']);
    }
    if (flags & IS_LEAF) {
      if (!isOnlyLabel) mainLine = undefined;
      place = branches.pop() ?? place;
      if (place.node !== parent) mainLine = undefined;
    }
    isFirst = false;
    if (pace.isDue()) yield;
  }
  return tree;
}
