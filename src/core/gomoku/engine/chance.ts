import { createRandom } from '../../random.js';
import type { Search } from '../../search.js';
import { type Color, type Gomoku, sideOf } from '../gomoku.js';
import { DECIDED } from './evaluation.js';
import { lookAhead } from './lookahead.js';
import { Position } from './position.js';
import { TUNED } from './styles.js';
import type { Sight } from './tree-search.js';

/** How much score raises the log odds of a win by one. */
const SCORE_PER_LOGIT = 240;
const RATING_NODES = 20_000;

/** Level 5's judgement, without the blur that varies its games. */
const CLEAR_SIGHT: Sight = { horizon: 99, blur: 0, tableSize: 2 ** 14, style: TUNED };

/** The result to expect from a search's score: 1 is a win, 0 a loss, and a draw counts half. */
export function chanceOfScore(score: number): number {
  if (Math.abs(score) > DECIDED) return Number(score > 0);
  return 1 / (1 + Math.exp(-score / SCORE_PER_LOGIT));
}

/** A colour's chance in a position, whoever is to move. It depends on the stones and rules alone. */
export function* chanceFor(game: Gomoku, color: Color, nodes = RATING_NODES): Search<number> {
  if (game.result) return game.winner ? Number(game.winner === color) : 0.5;
  const { field, settings, turn } = game;
  const position = yield* Position.create(field.slice(), settings.rules, TUNED.corrections);
  const { score } = yield* lookAhead(position, sideOf(turn), createRandom(''), CLEAR_SIGHT, nodes);
  return chanceOfScore(turn === color ? score : -score);
}
