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
  const { field, settings } = game;
  const position = finish(Position.create(field.slice(), settings.rules, style.corrections));
  const sight = { horizon: 99, blur: 7, tableSize: 2 ** 13, style };
  return finish(lookAhead(position, sideOf(game.turn), random, sight, nodes));
}

/** Three to six stones at random, near each other, with which neither side is ahead. */
function balancedOpening(style: Style, rules: string, random: Random): Gomoku {
  for (;;) {
    const game = new Gomoku({ rules });
    const [stones, left, top] = [3 + random(4), random(9), random(9)];
    while (game.moves < stones) game.place({ x: left + random(7), y: top + random(7) });
    if (Math.abs(think(game, style, OPENING_NODES, random).score) <= BALANCE) return game;
  }
}

/** Plays until a side sees its win. */
export function playItself(
  style: Style,
  rules: string,
  random: Random,
  nodes = MOVE_NODES,
): Played {
  const game = balancedOpening(style, rules, random);
  const played: Played = { opening: game.stones.map(pointOf), moves: [] };
  while (game.moves < MOST_MOVES) {
    const verdict = think(game, style, nodes, random);
    played.moves.push(verdict);
    if (verdict.score > DECIDED) break;
    game.place(cellOfPoint(verdict.point));
  }
  return played;
}
