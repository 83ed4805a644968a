import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { MAKES_FIVE } from '../engine/ratings.js';
import { type Gomoku, sideOf } from '../gomoku.js';
import { BLACK, cellOfPoint, EMPTY, pointOf, WHITE } from '../points.js';
import { Board } from './board.js';
import { proveAny, proveShortest } from './shortest.js';
import { listDefences } from './threats.js';

/** The nodes for the win in each position. */
const BUDGET = 8000;
/** Before a move is blamed, what would excuse it is sought on this many. */
const SECOND_LOOK = 30_000;
const POLISH = 1000;
/** How many other moves are tried in search of one that does not lose. */
const MOST_ALTERNATIVES = 12;

export interface Finding {
  /** Counts from 1. Set-up stones are not moves. */
  move: number;
  /**
   * `missed-win`: the mover had a forced win, and none is found after the move. `losing-move`: the
   * other side has one after the move, and none is found after `better`. A move can be both.
   */
  kind: 'missed-win' | 'losing-move';
  /** The proven win. A missed one is played in place of the move, and an allowed one after it. */
  line: Cell[];
  /** What to play instead. */
  better: Cell;
}

/** A review writes here as it goes, to be read between its slices or after it is stopped. */
export interface ReviewProgress {
  /** How many of the `total` moves have been judged. */
  done: number;
  total: number;
  /** In the order of the moves. */
  findings: Finding[];
}

export const createReviewProgress = (): ReviewProgress => ({ done: 0, total: 0, findings: [] });

/** Finds where a forced win was missed or allowed, in every move so far, those of `opening` too. */
export function* reviewGame(game: Gomoku, progress = createReviewProgress()): Search<Finding[]> {
  const moves = game.stones.slice(game.stones.length - game.moves);
  const field = game.field.slice();
  for (const move of moves) field[pointOf(move)] = EMPTY;
  const findings: Finding[] = [];
  Object.assign(progress, { done: 0, total: moves.length, findings });
  if (!moves.length) return findings;
  const board = yield* Board.create(field, game.settings.rules);

  let ownWin = yield* winFor(board, sideOf(moves[0].color));
  /** Whether the move before was proven to win, so that no reply is to blame. */
  let isLost = false;
  for (const index of moves.keys()) {
    const move = moves[index];
    const point = pointOf(move);
    const side = sideOf(move.color);
    const other = BLACK + WHITE - side;
    const report = (kind: Finding['kind'], line: number[], better: number): void => {
      findings.push({
        move: index + 1,
        kind,
        line: line.map(cellOfPoint),
        better: cellOfPoint(better),
      });
    };
    if (board.threatAt(point, side) === MAKES_FIVE) break;

    board.put(point, side);
    const theirWin = yield* winFor(board, other);
    const keepsWin = ownWin && !theirWin && (point === ownWin[0] || (yield* hasWon(board, side)));
    if (ownWin && !keepsWin) report('missed-win', ownWin, ownWin[0]);
    if (theirWin && !isLost) {
      board.takeBack();
      const better = ownWin?.[0] ?? (yield* savingMove(board, side, point, theirWin));
      board.put(point, side);
      if (better) report('losing-move', theirWin, better);
    }
    isLost = Boolean(keepsWin);
    ownWin = theirWin;
    progress.done++;
  }
  progress.done = moves.length;
  return findings;
}

const winFor = (board: Board, side: number): Search<number[] | undefined> =>
  proveShortest(board, { attacker: side, mover: side, budget: BUDGET }, POLISH);

/** Whether the side that has just moved wins against every reply. */
function* hasWon(board: Board, attacker: number): Search<boolean> {
  const mover = BLACK + WHITE - attacker;
  return Boolean(yield* proveAny(board, { attacker, mover, budget: SECOND_LOOK }));
}

/** A move other than `played` after which no win is found for the other side. */
function* savingMove(
  board: Board,
  side: number,
  played: number,
  theirWin: number[],
): Search<number | undefined> {
  const attacker = BLACK + WHITE - side;
  const defences = listDefences(board, side, Infinity, true) ?? [];
  // A four only puts the question off, so it comes last; the points of the win come first.
  const rank = (point: number): number =>
    board.mayMakeFour(point, side) ? 2 : Number(!theirWin.includes(point));
  const alternatives = defences
    .filter((point) => point !== played)
    .sort((a, b) => rank(a) - rank(b));
  const lastNode = board.nodes + SECOND_LOOK;
  for (const point of alternatives.slice(0, MOST_ALTERNATIVES)) {
    if (board.nodes > lastNode) return;
    board.put(point, side);
    const win = yield* proveAny(board, { attacker, mover: attacker, budget: SECOND_LOOK });
    board.takeBack();
    if (!win) return point;
  }
}
