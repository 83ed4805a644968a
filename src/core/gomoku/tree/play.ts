import type { GameError } from '../../errors.js';
import { type Options, sizeText } from '../../settings.js';
import { type Color, Gomoku, movesOf, type Rules, type Stone } from '../gomoku.js';
import { nameOf } from '../points.js';
import { moveOfChoice } from '../swap2.js';
import { moveError } from './faults.js';
import { stonesAt, turnAt } from './position.js';
import { choiceAt, followsSwap2 } from './swap2-marks.js';
import { addNode, childWith, createTree, type GameTree, type TreeNode } from './tree.js';

export interface LineOptions {
  /** Settings that the file does not name, such as `opponent`. Without `rules`, it is freestyle. */
  defaults?: Options;
  /** Overrides the file's rules. */
  rules?: Rules;
  /** The side to move, where the file gives no sign of one. */
  first?: Color;
  seed?: string;
}

export interface JudgedLine {
  /** The line as far as the rules allow it. A forbidden move is played, and is white's win. */
  game: Gomoku;
  /** The node whose position the game starts from: the last pass or change of set-up, if any. */
  start: TreeNode;
  /** The node that the game has reached. */
  reached: TreeNode;
  /** Why the rules allow no more, if the line has more. */
  fault?: GameError;
}

/** The end of a line that one `Gomoku` can hold: it has one set-up, and no passes. */
function playablePart(end: TreeNode): { start: TreeNode; steps: TreeNode[] } {
  const steps: TreeNode[] = [];
  let start = end;
  /** The nearest node that names the side to move after the move at hand. */
  let handover: TreeNode | undefined;
  for (; start.parent; start = start.parent) {
    const { move, setUp, turn } = start;
    if (turn) handover ??= start;
    if (move && move.color === handover?.turn) return { start: handover, steps: steps.reverse() };
    // Passes after the last stone change nothing.
    if (setUp || (move && !move.point && steps.length)) break;
    if (move?.point) steps.push(start);
    if (move) handover = undefined;
  }
  return { start, steps: steps.reverse() };
}

/** Plays the line from the root to a node, by the rules. */
export function judgeLine(tree: GameTree, end: TreeNode, options: LineOptions = {}): JudgedLine {
  const { defaults, first, seed } = options;
  const { start, steps } = playablePart(end);
  const position = stonesAt(tree, start);
  const namesOf = (side: Color): string =>
    position.stones
      .filter(({ color }) => color === side)
      .map((stone) => nameOf(tree.size, stone))
      .join(' ');
  const settings = {
    ...defaults,
    size: sizeText(tree.size),
    rules: options.rules ?? tree.rules ?? defaults?.rules ?? 'freestyle',
    first: steps[0]?.move!.color ?? turnAt(end, position.stones, first),
    black: namesOf('black'),
    white: namesOf('white'),
    'opening-rule': followsSwap2(tree, steps) ? defaults?.['opening-rule'] : undefined,
  };

  let game = new Gomoku(settings, seed);
  let reached = start;
  for (const step of steps) {
    const { color, point } = step.move!;
    const name = nameOf(game, point!);
    const refusal = game.result || color === game.turn ? game.refusal(point!) : 'turn';
    if (refusal === 'overline' || refusal === 'double-four' || refusal === 'double-three') {
      game = withFoul(game, name);
    } else if (refusal) {
      const fault = moveError(position.moves + game.moves + 1, name, refusal);
      return { game, start, reached, fault };
    }
    game.place(point!);
    const choice = choiceAt(step);
    if (choice && game.choices.includes(choice)) game.play(moveOfChoice(choice));
    reached = step;
  }
  return { game, start, reached: end };
}

/** The same game, in which black may play this forbidden point. */
function withFoul(game: Gomoku, foul: string): Gomoku {
  const copy = new Gomoku({ ...game.settings, opponent: undefined, foul }, game.seed);
  for (const move of game.history) copy.play(move);
  return copy;
}

/** The game at a node, to play on from. Throws at the first move that the rules refuse. */
export function gameAt(tree: GameTree, node: TreeNode, options?: LineOptions): Gomoku {
  const { game, fault } = judgeLine(tree, node, options);
  if (fault) throw fault;
  return game;
}

/** Follows moves from a node, adding those that the tree lacks as variations. Returns the last. */
export function addMoves(start: TreeNode, stones: readonly Stone[]): TreeNode {
  let node = start;
  for (const { x, y, color } of stones) {
    const move = { color, point: { x, y } };
    node = childWith(node, move) ?? addNode(node, move);
  }
  return node;
}

/** A tree of one line: the set-up and the moves of a game. */
export function treeOfGame(game: Gomoku): GameTree {
  const tree = createTree(game);
  const setUp = game.stones.slice(0, game.stones.length - game.moves);
  tree.rules = game.settings.rules;
  tree.root.turn = game.settings.first;
  if (setUp.length) tree.root.setUp = setUp.map((stone) => ({ ...stone }));
  addMoves(tree.root, movesOf(game));
  return tree;
}
