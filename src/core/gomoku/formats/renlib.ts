import type { Cell } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import { fail } from '../errors.js';
import { type Color, otherColor } from '../gomoku.js';
import { addNode, createTree, type GameTree, type TreeNode } from '../tree/tree.js';
import { USUAL_SIZE } from './header.js';
import { MainLine } from './line-builder.js';
import {
  bytesOf,
  type Entry,
  entryAt,
  firstEntryOf,
  HAS_SIBLING,
  IS_LEAF,
  IS_MARKED,
  IS_NO_MOVE,
  LABEL_EXTENSION,
  linesOpenedBy,
} from './renlib-layout.js';
import { valueAt } from './sgf-syntax.js';
import { withPlainLineEnds } from './slices.js';

/** Browsers and Node both have it, but the core is typed for neither. */
declare const TextDecoder: new () => { decode(bytes: ArrayBufferView): string };

/** The nodes of a file, depth first. Stray bytes may follow them. */
function* entriesOf(file: string): Generator<Entry, void> {
  let at = firstEntryOf(file);
  if (at === file.length) return;
  for (let openLines = 1; openLines > 0;) {
    const entry = entryAt(file, at);
    if (entry.extension > LABEL_EXTENSION) fail('badByte', { byte: at + 3 });
    if (entry.end > file.length) fail('bytesCutShort', { byte: file.length });
    openLines += linesOpenedBy(entry);
    at = entry.end;
    yield entry;
  }
}

const pointOf = ({ code }: Entry): Cell | undefined =>
  code ? { x: (code - 1) % 16, y: (code - 1) >> 4 } : undefined;

const isOnBoard = ({ x, y }: Cell): boolean => x < USUAL_SIZE.columns && y < USUAL_SIZE.rows;

/** How far a line has come. */
interface Place {
  readonly node: TreeNode;
  readonly turn: Color;
}

function after({ node, turn }: Place, flags: number, point?: Cell): Place {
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

/** Reads a RenLib library, as `decodeFile` gives it. */
export function* readRenLib(file: string): Search<GameTree> {
  const decoder = new TextDecoder();
  const decode = (text: string): string => decoder.decode(bytesOf(text));
  const pace = new Pace();
  const tree: GameTree = { ...createTree(USUAL_SIZE), rules: 'renju' };
  const branches: Place[] = [];
  let place: Place = { node: tree.root, turn: 'black' };
  let mainLine: MainLine | undefined = new MainLine(tree);
  let isFirst = true;
  for (const entry of entriesOf(file)) {
    const { flags } = entry;
    const point = pointOf(entry);
    const comment = entry.oldComment ?? entry.comment?.text;
    const label = entry.label?.text;
    const parent = place.node;
    // A label shows in the position before its move. Some entries have only a label.
    const isOnlyLabel = flags & IS_NO_MOVE && flags & IS_LEAF && !comment;
    const isRoot = isFirst && !point;
    if (flags & HAS_SIBLING) branches.push(place);
    if (!isRoot && !(flags & IS_NO_MOVE)) mainLine?.move(point);
    if (!isRoot && !isOnlyLabel) place = after(place, flags, point);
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
