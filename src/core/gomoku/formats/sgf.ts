import { type Cell, indexOf } from '../../grid.js';
import { sizeText } from '../../settings.js';
import { nameOf } from '../points.js';
import { type Fault, failAtLine, failAtMove } from './faults.js';
import { rulesNamed, sizeNamed } from './header.js';
import { type Property, sgfProperties } from './sgf-syntax.js';
import { type GameFile, type MoveNode, treeOf } from './tree.js';

/** How far a line of play has come. */
interface Position {
  readonly node: MoveNode;
  readonly moves: number;
  /** A bit for each point with a stone, so that going back to a branch has nothing to undo. */
  readonly taken: bigint;
}

/** Column, then row: `aa` is the top left. A bad value gives a cell that is on no board. */
function cellAt(value: string): Cell {
  const [x, y] = [0, 1].map((index) => parseInt(value[index], 36) - 10);
  return { x: value.length > 2 ? -1 : x, y };
}

export function readSgf(text: string, start: number): GameFile {
  const properties = sgfProperties(text, start);
  const valueOf = (wanted: string): string =>
    properties.find(({ name }) => name === wanted)?.value ?? '';
  const size = sizeNamed(valueOf('SZ').replace(':', 'x') || '15');
  const root = treeOf([]);
  const black: string[] = [];
  const white: string[] = [];
  /** The position at each open bracket. */
  const branches: (Position | undefined)[] = [];
  /** Absent in the rest of a variation that went wrong. */
  let position: Position | undefined = { node: root, moves: 0, taken: 0n };
  let mainEnd: MoveNode | undefined;
  let opener: string | undefined;

  const isOutside = ({ x, y }: Cell): boolean => indexOf(size, x, y) < 0;
  const bitOf = ({ x, y }: Cell): bigint => 1n << BigInt(indexOf(size, x, y));

  function obstruction(cell: Cell, taken: bigint): Fault | undefined {
    if (isOutside(cell)) return 'outside';
    return taken & bitOf(cell) ? 'taken' : undefined;
  }

  function addLabel(node: MoveNode, value: string): void {
    const cell = cellAt(value.slice(0, 2));
    if (isOutside(cell)) return;
    node.labels ??= [];
    node.labels.push({ ...cell, text: value.slice(3) });
  }

  function afterMove(before: Position, color: string, value: string): Position | undefined {
    const move = cellAt(value);
    // A pass, like `B[]`, changes nothing. If the other side plays on, that is out of turn.
    if (value === 'tt' && isOutside(move)) return before;
    const moves = before.moves + 1;
    opener ??= color;
    const isInTurn = (color === opener) === (moves % 2 === 1);
    const fault = isInTurn ? obstruction(move, before.taken) : 'turn';
    if (fault) return mainEnd ? undefined : failAtMove(moves, `${color}[${value}]`, fault);
    const node = { move, children: [] };
    before.node.children.push(node);
    return { node, moves, taken: before.taken | bitOf(move) };
  }

  function afterSetUp(before: Position, { name, value, source }: Property): Position | undefined {
    if (mainEnd) return;
    // A game has one set-up, before its first move, and never loses a stone.
    if (before.moves || name === 'AE') failAtLine(source);
    const stones = name === 'AB' ? black : white;
    let { taken } = before;
    // The value is one point, or two corners of a rectangle.
    const [from, to = from] = value.split(':', 2).map(cellAt);
    if (isOutside(from) || isOutside(to)) failAtLine(source, 'outside');
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++) {
      for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
        if (taken & bitOf({ x, y })) failAtLine(source, 'taken');
        taken |= bitOf({ x, y });
        stones.push(nameOf(size, { x, y }));
      }
    }
    return { ...before, taken };
  }

  for (const property of properties) {
    const { name, value } = property;
    if (name === '(') branches.push(position);
    else if (name === ')') {
      // The main line takes the first branch everywhere, so the first bracket to close ends it.
      mainEnd ??= position!.node;
      position = branches.pop();
    } else if (position && value) {
      const { node } = position;
      if (name === 'B' || name === 'W') position = afterMove(position, name, value);
      else if (/^A[BWE]$/.test(name)) position = afterSetUp(position, property);
      else if (name === 'C') node.comment = node.comment ? `${node.comment}\n${value}` : value;
      else if (name === 'LB') addLabel(node, value);
    }
  }
  if (mainEnd!.children.length) mainEnd!.endsLine = true;

  const player = opener ?? valueOf('PL');
  const isWhiteFirst = player ? /^[w2]/i.test(player) : black.length === white.length + 1;
  return {
    options: {
      ...rulesNamed(valueOf('RU')),
      size: sizeText(size),
      first: isWhiteFirst ? 'white' : 'black',
      black: black.join(' '),
      white: white.join(' '),
    },
    root,
  };
}
