// How level the computer's Swap2 openings are, and how well it chooses, by games of level 4 with itself.
import { chooseMove } from '../src/core/gomoku/engine/opponent.js';
import { chooseAction } from '../src/core/gomoku/engine/turn.js';
import { Gomoku } from '../src/core/gomoku/gomoku.js';
import { choiceOfMove, moveOfChoice } from '../src/core/gomoku/swap2.js';
import { range } from '../src/core/grid.js';
import { createRandom } from '../src/core/random.js';
import { finish } from '../src/core/search.js';

const GAMES = Number(process.argv[2] ?? 100);
const LEVEL = 4;

const newGame = (seed: number): Gomoku =>
  new Gomoku({ rules: 'freestyle', 'opening-rule': 'swap2', level: LEVEL }, `${seed}`);

/** Plays on from an open choice. Gives 1 if black wins, and a half for a draw. */
function blacksScore(game: Gomoku): number {
  game.play(moveOfChoice('white'));
  while (!game.result) game.place(finish(chooseMove(game, LEVEL))!);
  return game.winner ? Number(game.winner === 'black') : 0.5;
}

function offered(seed: number): number {
  const game = newGame(seed);
  while (!game.choices.length) game.play(finish(chooseAction(game))!);
  return blacksScore(game);
}

/** The score of the colour that it takes from three random stones. Nothing if it adds two. */
function chosen(seed: number): number[] {
  const game = newGame(seed);
  const random = createRandom(`${seed}`);
  while (!game.choices.length) game.place({ x: 1 + random(13), y: 1 + random(13) });
  const choice = choiceOfMove(finish(chooseAction(game)));
  if (choice === 'add') return [];
  return [choice === 'black' ? blacksScore(game) : 1 - blacksScore(game)];
}

function report(what: string, scores: number[]): void {
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  console.log(`${what}: ${Math.round(100 * mean)}% of ${scores.length} games`);
}

report('Black, from the openings that it offers', range(GAMES).map(offered));
report('The colour that it takes', range(GAMES).flatMap(chosen));
