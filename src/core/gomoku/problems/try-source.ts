// What a reader may see of a problem's file: its notes on the moves that have been played.
import { followStones, type GameSource, pastNotes, sourceOfGame } from '../game-source.js';
import type { Gomoku } from '../gomoku.js';
import { endOf, pathTo, type TreeNode, viewAt } from '../tree/index.js';
import type { Problem } from './problem.js';

const hasNotes = ({ comment, marks, strokes }: TreeNode): boolean =>
  Boolean(comment ?? marks ?? strokes);

/** The nodes with notes on the position at `last`: it, and those before it that have no move. */
function notesUpTo(last: TreeNode): TreeNode[] {
  const nodes = [];
  for (let node: TreeNode | undefined = last; node; node = node.move ? undefined : node.parent) {
    if (hasNotes(node)) nodes.push(node);
  }
  return nodes.reverse();
}

const paragraphs = (texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n');

function copyNotes(from: TreeNode, to: TreeNode): void {
  const last = pastNotes(from);
  const nodes = notesUpTo(last);
  const view = viewAt(last);
  to.comment = paragraphs(nodes.map(({ comment }) => comment));
  to.marks = nodes.flatMap(({ marks = [] }) => marks);
  to.strokes = nodes.flatMap(({ strokes = [] }) => strokes);
  to.view = view ? [view] : [];
}

/**
 * The one line of `game`, with the author's comments and marks, and the node at which the task is set.
 * @param foul a forbidden move after it, which is never played, so its comment joins the last
 */
export function sourceOfLine(
  problem: Problem,
  game: Gomoku,
  foul?: TreeNode,
): { source: GameSource; task: TreeNode } {
  const source = { ...sourceOfGame(game), hasComments: problem.hasComments };
  const [task, ...played] = pathTo(endOf(source.tree.root)).slice(problem.game.moves);
  let original = problem.start;
  copyNotes(original, task);
  for (const node of played) {
    const { color, point } = node.move!;
    original = followStones(original, [{ ...point!, color }]);
    copyNotes(original, node);
  }
  if (foul) {
    const end = played.at(-1) ?? task;
    const notes = notesUpTo(pastNotes(foul));
    end.comment = paragraphs([end, ...notes].map(({ comment }) => comment));
  }
  return { source, task };
}

/**
 * The same for a try. Replies come too quickly for each comment to be read, so the last position
 * has all of them since the reader's last move.
 * @param replies how many moves have been made since
 * @param foul a forbidden move of the file that has been tried, or that ends the line
 */
export function sourceOfTry(
  problem: Problem,
  game: Gomoku,
  replies: number,
  foul?: TreeNode,
): GameSource {
  const { source } = sourceOfLine(problem, game, foul);
  const end = endOf(source.tree.root);
  const latest = pathTo(end).slice(-1 - replies);
  end.comment = paragraphs(latest.map(({ comment }) => comment));
  return source;
}
