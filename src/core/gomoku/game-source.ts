// Makes a playable game from a file, and finds that game's place in the file as play goes on.
import type { GameFile } from './formats/index.js';
import { type Color, Gomoku, movesOf, playedStones, type Stone } from './gomoku.js';
import { nameOf } from './points.js';
import {
  childWith,
  endOf,
  type GameTree,
  judgeLine,
  type LineOptions,
  positionAt,
  treeOfGame,
  type TreeNode,
} from './tree/index.js';

/** One game of a file. */
export interface GameSource {
  file: GameFile;
  tree: GameTree;
  options: LineOptions;
  /** The node that has the set-up of the game that is played. */
  start: TreeNode;
  hasComments: boolean;
  hasBranches: boolean;
}

export interface SourcedGame {
  game: Gomoku;
  source: GameSource;
}

type Contents = Pick<GameSource, 'hasComments' | 'hasBranches'>;

/** A tree that has no fork on its main line has no other line. */
function findContents({ root }: GameTree): Contents {
  let hasComments = false;
  let node = root;
  for (; node.children.length === 1; node = node.children[0]) hasComments ||= Boolean(node.comment);
  const waiting = [node];
  for (let next = waiting.pop(); next && !hasComments; next = waiting.pop()) {
    hasComments = Boolean(next.comment);
    for (const child of next.children) {
      if (child.comment || child.children.length) waiting.push(child);
    }
  }
  return { hasComments, hasBranches: node.children.length > 1 };
}

/** Cached, as a tree may have millions of nodes and a board never edits one. */
const knownContents = new WeakMap<GameTree, Contents>();

function contentsOf(tree: GameTree): Contents {
  if (!knownContents.has(tree)) knownContents.set(tree, findContents(tree));
  return knownContents.get(tree)!;
}

/** The game at a node. Where the rules cannot follow the line, its stones are taken as a set-up. */
export function playableAt(
  tree: GameTree,
  node: TreeNode,
  options: LineOptions,
): { game: Gomoku; start: TreeNode } {
  const judged = judgeLine(tree, node, options);
  if (!judged.fault) return judged;
  const { stones, turn } = positionAt(tree, node);
  const root = { children: [], setUp: stones, turn };
  return { game: judgeLine({ ...tree, root }, root, options).game, start: node };
}

export function openGame(
  { file, tree, options }: Pick<GameSource, 'file' | 'tree' | 'options'>,
  node = endOf(tree.root),
): SourcedGame {
  const { game, start } = playableAt(tree, node, options);
  return { game, source: { file, tree, options, start, ...contentsOf(tree) } };
}

/** The same position, with its moves given as an opening, so that they cannot be taken back. */
export function goOnFrom(game: Gomoku, opponent: Color | undefined): Gomoku {
  const names = movesOf(game).map((stone) => nameOf(game, stone));
  const settings = { ...game.settings, opening: names.join(' '), 'opening-rule': undefined };
  // A recorded foul has ended the game, and the computer takes no part in such a game.
  return new Gomoku({ ...settings, opponent: settings.foul ? undefined : opponent }, game.seed);
}

/** For a game that came from no file. */
export function sourceOfGame(game: Gomoku): GameSource {
  const tree = treeOfGame(game);
  const { opponent } = game.settings;
  const defaults = { ...game.settings, opponent: opponent && game.seatOf(opponent) };
  const options = { defaults, seed: game.seed };
  const contents = { hasComments: false, hasBranches: false };
  return { file: { games: [tree] }, tree, options, start: tree.root, ...contents };
}

/** The last node of the same position: those that follow with no move or set-up only add notes. */
export function pastNotes(node: TreeNode): TreeNode {
  let last = node;
  while (last.children.length === 1 && !last.children[0].move && !last.children[0].setUp) {
    last = last.children[0];
  }
  return last;
}

/**
 * Follows stones from a node. A move that the tree lacks gets a node that points to its parent but is
 * not among its children, so trying a move or playing on never changes the file.
 */
export function followStones(start: TreeNode, stones: readonly Stone[]): TreeNode {
  let node = start;
  for (const { x, y, color } of stones) {
    const move = { color, point: { x, y } };
    const parent = pastNotes(node);
    node = childWith(parent, move) ?? { parent, move, children: [] };
  }
  return node;
}

export const isInTree = (node: TreeNode): boolean => node.parent?.children.includes(node) ?? true;

export const nodeOfGame = ({ start }: GameSource, game: Gomoku): TreeNode =>
  pastNotes(followStones(start, movesOf(game)));

/** Whether two games have the same given stones, or else the same first move where both have one. */
export function beginsAlike(a: Gomoku, b: Gomoku): boolean {
  const given = ({ settings: { size, black, white, opening } }: Gomoku): string =>
    [size, black, white, opening].join();
  const hasGivenStones = a.stones.length > playedStones(a).length;
  const [first = b.history[0]] = a.history;
  return given(a) === given(b) && (hasGivenStones || first === (b.history[0] ?? first));
}
