import { MAKES_FIVE, MAKES_OPEN_FOUR } from '../engine/ratings.js';
import { BLACK, WHITE } from '../points.js';
import type { Board } from './board.js';

/** One look stays within a slice. A longer run is still found, by the search that calls it. */
const MOST_NODES = 120;

/**
 * A win by fours alone for `side`, who is to move, in at most `plies`: both sides' points, to the
 * five. It is a quick look, in which each four after the first is in line with the one before.
 */
export function winByFours(board: Board, side: number, plies: number): number[] | undefined {
  const other = BLACK + WHITE - side;
  const lastNode = board.nodes + MOST_NODES;

  function attack(left: number, lastFour?: number, lastBlock?: number): number[] | undefined {
    if (left < 3 || board.count(MAKES_FIVE, other) > 1) return;
    const blocks = board.fives(other, lastBlock);
    const candidates = blocks.length ? blocks : board.around(lastFour);
    const fours = candidates.filter((point) => board.mayMakeFour(point, side));
    fours.sort((a, b) => promise(b) - promise(a));
    for (const four of fours) {
      if (board.nodes > lastNode) return;
      if (!board.isLegal(four, side)) continue;
      board.put(four, side);
      const rest = defend(left - 1, four);
      board.takeBack();
      if (rest) return [four, ...rest];
    }
  }

  function promise(point: number): number {
    const isDecisive = board.threatAt(point, side) === MAKES_OPEN_FOUR;
    return isDecisive ? Number.MAX_SAFE_INTEGER : board.urgencyAt(point, side);
  }

  function defend(left: number, four: number): number[] | undefined {
    const fives = board.fives(side, four);
    if (!fives.length) return;
    const block = fives.find((point) => board.isLegal(point, other));
    if (!block || fives.length > 1) return lastMoves(board, other, fives);
    if (left < 4) return;
    board.put(block, other);
    const rest = attack(left - 1, four, block);
    board.takeBack();
    return rest && [block, ...rest];
  }

  const [five] = board.fives(side);
  return five ? [five] : attack(plies);
}

/** A reply that cannot stop all of `fives`, and the five. With no legal reply, the game is drawn. */
function lastMoves(board: Board, loser: number, fives: number[]): number[] | undefined {
  const isLegal = (point: number): boolean => board.isLegal(point, loser);
  const reply =
    fives.find(isLegal) ?? board.around(fives[0]).find(isLegal) ?? board.points.find(isLegal);
  if (reply) return [reply, fives.find((point) => point !== reply)!];
}
