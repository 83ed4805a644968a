import { chooseMove } from '../../../src/core/gomoku/engine/opponent.js';
import type { Gomoku } from '../../../src/core/index.js';
import { finish } from '../../../src/core/search.js';

/** Plays on, with the game's own computer on one side and a reader of this level on the other. */
export function againstComputer(game: Gomoku, readersLevel: number, moves = Infinity): Gomoku {
  const { opponent, level } = game.settings;
  while (!game.result && game.history.length < moves) {
    game.place(finish(chooseMove(game, game.turn === opponent ? level : readersLevel))!);
  }
  return game;
}
