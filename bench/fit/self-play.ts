import { DECIDED } from '../../src/core/gomoku/engine/evaluation.js';
import { lookAhead, type Verdict } from '../../src/core/gomoku/engine/lookahead.js';
import { Position } from '../../src/core/gomoku/engine/position.js';
import type { Style } from '../../src/core/gomoku/engine/styles.js';
import { Gomoku, sideOf } from '../../src/core/gomoku/gomoku.js';
import { cellOfPoint, pointOf } from '../../src/core/gomoku/points.js';
import type { Random } from '../../src/core/random.js';
import { finish } from '../../src/core/search.js';
import type { Played } from './training-data.js';

const MOVE_NODES = 20_000;
const OPENING_NODES = 2000;
/** An opening is kept if its score is no further from level. */
const BALANCE = 80;
/** A game that lasts longer is as good as drawn. */
const MOST_MOVES = 80;

function think(game: Gomoku, style: Style, nodes: number, random: Random): Verdict {
  const position = finish(Position.create(game.field.slice(), 'freestyle', style.corrections));
  const sight = { horizon: 99, blur: 7, tableSize: 2 ** 13, style };
  return finish(lookAhead(position, sideOf(game.turn), random, sight, nodes));
}

/** Three to six stones at random, near each other, with which neither side is ahead. */
function balancedOpening(style: Style, random: Random): Gomoku {
  for (;;) {
    const game = new Gomoku({ rules: 'freestyle' });
    const [stones, left, top] = [3 + random(4), random(9), random(9)];
    while (game.moves < stones) game.place({ x: left + random(7), y: top + random(7) });
    if (Math.abs(think(game, style, OPENING_NODES, random).score) <= BALANCE) return game;
  }
}

/** Plays until a side sees its win. */
export function playItself(style: Style, random: Random): Played {
  const game = balancedOpening(style, random);
  const played: Played = { opening: game.stones.map(pointOf), moves: [] };
  while (game.moves < MOST_MOVES) {
    const verdict = think(game, style, MOVE_NODES, random);
    played.moves.push(verdict);
    if (verdict.score > DECIDED) break;
    game.place(cellOfPoint(verdict.point));
  }
  return played;
}
