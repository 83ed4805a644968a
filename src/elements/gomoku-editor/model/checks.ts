import type { Cell } from '../../../core/grid.js';
import { MainLine } from '../../../core/gomoku/formats/line-builder.js';
import { moveError } from '../../../core/gomoku/tree/faults.js';
import {
  endOf,
  type GameTree,
  isSameCell,
  nodesFrom,
  pathTo,
  type TreeNode,
} from '../../../core/gomoku/tree/index.js';

/** Why the editor will not do something. Each is the key of its message. */
export type Objection =
  'taken' | 'lineIsOver' | 'playedLater' | 'verdictInComment' | 'gameIsUnread';

/** Throws what the reader would. A file may have a broken variation, but not as its main line. */
export function checkMainLine(tree: GameTree): void {
  const line = new MainLine(tree);
  for (const { setUp = [], move, unplaced } of pathTo(endOf(tree.root))) {
    if (unplaced) throw moveError(line.moves + 1, unplaced, 'outside');
    for (const point of setUp) line.setUp(point, point.color);
    if (move) line.move(move.point);
  }
}

export function isPlayedBelow(start: TreeNode, point: Cell): boolean {
  for (const { move } of nodesFrom(start)) if (isSameCell(move?.point, point)) return true;
  return false;
}

/** Whether a game names no point yet, so that its board can still change size. */
export const isBlank = ({ root }: GameTree): boolean =>
  !root.children.length && !(root.setUp ?? root.marks ?? root.strokes ?? root.view);
