/*
 * Proofs of forced wins, and what is built on them. Each function is a `Search`: it copies the game
 * at its first step, never changes it, and may be dropped at any yield. A line is always legal, and
 * is proven against every defence; null only means that no proof was found within the budget.
 *
 * For a problem: `forcedWin` gives the hint (its first cell) and the solution. `winAfter` judges
 * the reader's move, and its second cell is the reply. `longestDefence` gives that same reply once
 * the move is on the board; where it gives null, the opponent's `chooseMove` has one.
 * `proverFor('fours')` has the same three, for wins in which every move is a four.
 */
export { createReviewProgress, type Finding, reviewGame, type ReviewProgress } from './review.js';
export type { Goal } from './proof.js';
export { forcedWin, longestDefence, type Prover, proverFor, winAfter } from './wins.js';
