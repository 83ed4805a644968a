// The view of a file that <gomoku-board> takes: moves only, one game, one set-up.
import type { Cell, Size } from '../../grid.js';
import type { Options } from '../../settings.js';
import { Gomoku, otherColor } from '../gomoku.js';
import { nameOf } from '../points.js';
import { moveError } from '../tree/faults.js';
import { endOf, judgeLine, nodesFrom, pathTo, treeOfGame, type TreeNode } from '../tree/index.js';
import { readGames } from './read.js';
import { writeGames } from './write.js';

export interface Label extends Cell {
  text: string;
}

export interface MoveNode {
  move?: Cell;
  comment?: string;
  labels?: Label[];
  children: MoveNode[];
  endsLine?: boolean;
}

export function readGameFile(text: string, size: Size): { options: Options; root: MoveNode } {
  const [tree] = readGames(text, size).games;
  const end = endOf(tree.root);
  const { game, start, fault } = judgeLine(tree, end);
  if (fault?.values.fault === 'outOfTurn') throw fault;
  const { size: sides, first, black, white } = game.settings;
  const root: MoveNode = { children: [] };
  const places = new Map<TreeNode, { to: MoveNode; turn: typeof first }>();
  const before = new Set(pathTo(start));
  for (const node of nodesFrom(tree.root)) {
    let place = before.has(node) ? { to: root, turn: first } : places.get(node.parent!);
    if (!place) continue;
    if (!before.has(node)) {
      const { move, setUp, unplaced } = node;
      if (setUp || unplaced || (move?.point && move.color !== place.turn)) continue;
      if (move?.point) {
        const to = { move: move.point, children: [] };
        place.to.children.push(to);
        place = { to, turn: otherColor(move.color) };
      }
    }
    if (node === start || !before.has(node)) places.set(node, place);
    const { to } = place;
    if (node.comment) to.comment = to.comment ? `${to.comment}\n${node.comment}` : node.comment;
    for (const { x, y, text } of node.marks ?? []) {
      if (text === undefined) continue;
      to.labels ??= [];
      to.labels.push({ x, y, text });
    }
  }
  const last = places.get(end)?.to;
  if (last?.children.length) last.endsLine = true;
  const options = { size: sides, first, black, white, ...(tree.rules && { rules: tree.rules }) };
  return { options, root };
}

export function mainLine(start: MoveNode): MoveNode[] {
  const line = [];
  let node = start;
  while (!node.endsLine && node.children.length) {
    node = node.children[0];
    line.push(node);
  }
  return line;
}

export function playLine(options: Options, nodes: MoveNode[], seed?: string): Gomoku {
  const game = new Gomoku(options, seed);
  for (const { move } of nodes) {
    if (move && !game.place(move)) {
      throw moveError(game.moves + 1, nameOf(game, move), game.refusal(move)!);
    }
  }
  return game;
}

export const writeGameFile = (game: Gomoku, format: string): string =>
  writeGames({ games: [treeOfGame(game)] }, format).text;
