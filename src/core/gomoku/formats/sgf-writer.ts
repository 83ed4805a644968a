import { Pace, type Search, visitEach } from '../../search.js';
import { type Area, type GameTree, lineFrom, type Mark, type TreeNode } from '../tree/tree.js';
import { INFO_NAMES, MOVE_NAMES, SET_UP_NAMES, SHAPE_NAMES, STROKE_NAMES } from './sgf-names.js';
import { escaped, valueAt } from './sgf-syntax.js';
import { changeInPieces } from './slices.js';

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

const escapedInPieces = (text: string): Search<string> =>
  changeInPieces(text, /.{1,8192}/gs, escaped);

/** Any of a node's lists may fill a file by itself. */
function* nodeText(node: TreeNode, properties = new Properties()): Search<string> {
  const { move, turn, setUp, marks, strokes, view, comment } = node;
  if (turn) properties.add('PL', nameFor(MOVE_NAMES, turn));
  if (setUp) {
    yield* visitEach(setUp, (point) =>
      properties.add(nameFor(SET_UP_NAMES, point.color), valueAt(point)),
    );
  }
  if (move) properties.add(nameFor(MOVE_NAMES, move.color), move.point ? valueAt(move.point) : '');
  if (marks) yield* visitEach(marks, (mark) => addMark(properties, mark));
  if (strokes) {
    yield* visitEach(strokes, ({ kind, from, to }) =>
      properties.add(nameFor(STROKE_NAMES, kind), `${valueAt(from)}:${valueAt(to)}`),
    );
  }
  if (view?.length === 0) properties.add('VW', '');
  if (view) yield* visitEach(view, (area) => properties.add('VW', areaValue(area)));
  for (const [name, values] of node.properties ?? []) {
    yield* visitEach(values, (raw) => properties.add(name, raw));
  }
  if (comment) properties.add('C', yield* escapedInPieces(comment));
  return `;${properties}`;
}

/** A game that was not read is written as it came. In another format, that takes a comment. */
function* unreadText(text: string): Search<string> {
  if (!text.startsWith('(')) return `(;FF[4]GM[4]CA[UTF-8]C[${yield* escapedInPieces(text)}])\n`;
  // A value that is left open would run on into the next game.
  const endsInValue = text.lastIndexOf('[') > text.lastIndexOf(']');
  return endsInValue ? `${text} ]\n` : `${text}\n`;
}

/** The nodes of a game in the order of its file, with the brackets between them. */
function* partsOf(root: TreeNode): Generator<TreeNode | string, void> {
  /** The branches that are open, each with the variations that it has left. */
  const branches: Iterator<TreeNode, void>[] = [[root].values()];
  while (branches.length) {
    const { done, value } = branches.at(-1)!.next();
    if (done) {
      branches.pop();
      yield branches.length ? ')' : '\n';
      continue;
    }
    yield '(';
    for (const node of lineFrom(value)) {
      yield node;
      if (node.children.length === 1) continue;
      branches.push(node.children.values());
      break;
    }
  }
}

/** The whole of each game: `readGames` gives the same trees back. */
export function* writingSgf(games: GameTree[]): Search<string> {
  const pace = new Pace();
  let text = '';
  /** Joined at each pause. `+=` would leave millions of parts to be joined in one long step. */
  const fresh: string[] = [];
  for (const tree of games) {
    for (const part of tree.unread ? [yield* unreadText(tree.unread.text)] : partsOf(tree.root)) {
      const header = part === tree.root ? headerOf(tree) : undefined;
      const partText = typeof part === 'string' ? part : yield* nodeText(part, header);
      fresh.push(partText);
      if (!pace.isDue(partText.length)) continue;
      text += fresh.splice(0).join('');
      yield;
    }
  }
  return text + fresh.join('');
}
