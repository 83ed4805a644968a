import type { Search } from '../../search.js';
import type { Board } from './board.js';
import type { Proof } from './nodes.js';
import { prove, type Question } from './proof.js';

/** A book's "win in three": two threats, a four-three, the straight four and the five. */
const BOOK_MOVES = 5;
/** How many times the polish is spent on finding such a win. */
const BOOK_SHARE = 4;
/** How much of a budget is spent, besides it, on fours alone. */
const FOURS_SHARE = 1 / 8;

type Limits = Pick<Question, 'moves' | 'plies'>;

const fewerMoves = ({ moves }: Proof): Limits => ({ moves: moves - 1 });
const fewerPlies = ({ moves, line }: Proof): Limits => ({ moves, plies: line.length - 2 });

/** Tightens the limits for as long as a proof is found within them, on one budget. */
function* shorten(
  board: Board,
  question: Question,
  proof: Proof,
  limitsOf: (proof: Proof) => Limits,
): Search<Proof> {
  const lastNode = board.nodes + question.budget;
  while (proof.line.length > 3) {
    const budget = lastNode - board.nodes;
    const shorter = yield* prove(board, { ...question, ...limitsOf(proof), budget });
    if (!shorter) break;
    proof = shorter;
  }
  return proof;
}

/** A long run of fours is soon found by itself, but is lost among all the other attacks. */
export function* proveAny(board: Board, question: Question): Search<Proof | undefined> {
  if (question.goal === 'fours') return yield* prove(board, question);
  const budget = question.budget * FOURS_SHARE;
  const byFours = yield* prove(board, { ...question, goal: 'fours', budget });
  return byFours ?? (yield* prove(board, question));
}

/** Proves a win, and then looks for shorter ones on a few times `polish` further nodes. */
export function* proveShortest(
  board: Board,
  question: Question,
  polish: number,
): Search<number[] | undefined> {
  let proof = yield* proveAny(board, question);
  if (!proof) return undefined;
  // Where the defender is to move, the attacker's first move has been made.
  const moves = question.mover === question.attacker ? BOOK_MOVES : BOOK_MOVES - 1;
  if (proof.moves > moves) {
    proof = (yield* prove(board, { ...question, moves, budget: BOOK_SHARE * polish })) ?? proof;
  }
  proof = yield* shorten(board, { ...question, budget: polish }, proof, fewerMoves);
  proof = yield* shorten(board, { ...question, budget: polish / 4 }, proof, fewerPlies);
  return proof.line;
}
