import type { Area, GameTree, Mark, TreeNode } from '../tree/tree.js';
import { INFO_NAMES, MOVE_NAMES, SET_UP_NAMES, SHAPE_NAMES, STROKE_NAMES } from './sgf-names.js';
import { escaped, valueAt } from './sgf-syntax.js';

function nameFor<Meaning>(names: Map<string, Meaning>, meaning: Meaning): string {
  return [...names.keys()].find((name) => names.get(name) === meaning)!;
}

/** The values of a node by property, since a node may name each only once. */
class Properties {
  readonly #values = new Map<string, string>();

  add(name: string, raw: string): void {
    this.#values.set(name, `${this.#values.get(name) ?? ''}[${raw}]`);
  }

  toString(): string {
    return [...this.#values].map(([name, values]) => name + values).join('');
  }
}

function areaValue({ from, to }: Area): string {
  const corners = new Set([valueAt(from), valueAt(to)]);
  return [...corners].join(':');
}

function addMark(properties: Properties, mark: Mark): void {
  if (mark.kind === 'label') properties.add('LB', `${valueAt(mark)}:${escaped(mark.text ?? '')}`);
  else properties.add(nameFor(SHAPE_NAMES, mark.kind), valueAt(mark));
}

function headerOf({ size, rules, rulesName = rules, info }: GameTree): Properties {
  const properties = new Properties();
  properties.add('FF', '4');
  properties.add('GM', '4');
  properties.add('CA', 'UTF-8');
  // The standard forbids the `columns:rows` form for a square board.
  properties.add(
    'SZ',
    size.columns === size.rows ? `${size.rows}` : `${size.columns}:${size.rows}`,
  );
  if (rulesName) properties.add('RU', escaped(rulesName));
  for (const [name, key] of INFO_NAMES) if (info[key]) properties.add(name, escaped(info[key]));
  return properties;
}

function nodeText(node: TreeNode, properties = new Properties()): string {
  const { move, turn, view, comment } = node;
  if (turn) properties.add('PL', nameFor(MOVE_NAMES, turn));
  for (const point of node.setUp ?? []) {
    properties.add(nameFor(SET_UP_NAMES, point.color), valueAt(point));
  }
  if (move) properties.add(nameFor(MOVE_NAMES, move.color), move.point ? valueAt(move.point) : '');
  for (const mark of node.marks ?? []) addMark(properties, mark);
  for (const { kind, from, to } of node.strokes ?? []) {
    properties.add(nameFor(STROKE_NAMES, kind), `${valueAt(from)}:${valueAt(to)}`);
  }
  if (view?.length === 0) properties.add('VW', '');
  for (const area of view ?? []) properties.add('VW', areaValue(area));
  for (const [name, values] of node.properties ?? []) {
    for (const raw of values) properties.add(name, raw);
  }
  if (comment) properties.add('C', escaped(comment));
  return `;${properties}`;
}

/** A game that was not read is written as it came. In another format, that takes a comment. */
function unreadText(text: string): string {
  if (!text.startsWith('(')) return `(;FF[4]GM[4]CA[UTF-8]C[${escaped(text)}])\n`;
  // A value that is left open would run on into the next game.
  const endsInValue = text.lastIndexOf('[') > text.lastIndexOf(']');
  return endsInValue ? `${text} ]\n` : `${text}\n`;
}

/** The whole of a game: `readGames` gives the same tree back. */
export function writeSgf(tree: GameTree): string {
  if (tree.unread) return unreadText(tree.unread.text);
  let text = '';
  /** Nodes to write, and the brackets between them, the next one last. */
  const waiting: (TreeNode | string)[] = [')\n', tree.root, '('];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (typeof next === 'string') {
      text += next;
      continue;
    }
    const { children } = next;
    text += nodeText(next, next === tree.root ? headerOf(tree) : undefined);
    if (children.length === 1) waiting.push(children[0]);
    else for (const child of [...children].reverse()) waiting.push(')', child, '(');
  }
  return text;
}
