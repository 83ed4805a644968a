// What a move costs on a nearly full board against an empty one, and what `verify` costs.
import type { Game } from '../src/core/game.js';
import { range } from '../src/core/grid.js';
import { Gomoku, Puzzle, Snake, verify } from '../src/core/index.js';
import { againstComputer } from '../test/core/support/computer.js';
import { dither, drawnGame, recordOf, sealed, tourDirection } from '../test/core/support/play.js';

const ROUNDS = 15;

/** Sets a job up, untimed, and returns it. */
type Trial = () => () => void;

/** Each trial's best time in milliseconds. They take turns, so that a busy spell hits all alike. */
function bestTimes(trials: Trial[], rounds = ROUNDS): number[] {
  const best = trials.map(() => Infinity);
  while (rounds--) {
    trials.forEach((trial, index) => {
      const job = trial();
      const start = performance.now();
      job();
      best[index] = Math.min(best[index], performance.now() - start);
    });
  }
  return best;
}

const printRow = (name: string, ...cells: string[]): void =>
  console.log(name.padEnd(46) + cells.map((cell) => cell.padStart(12)).join(''));

function compare(name: string, unit: string, scale: number, small: Trial, large: Trial): void {
  const [a, b] = bestTimes([small, large]);
  printRow(name, ...[a, b].map((ms) => `${(ms * scale).toFixed(0)} ${unit}`), (b / a).toFixed(2));
}

function toured(snake: Snake, isDone: (snake: Snake) => boolean): Snake {
  while (!isDone(snake) && snake.play(tourDirection(snake)));
  return snake;
}

function compareSnakeSteps(): void {
  const [steps, snakeCount] = [400, 10];
  const stepsAt = (length: number): Trial => {
    const { history } = toured(new Snake(), (snake) => snake.length >= length);
    const next = toured(new Snake(), (snake) => snake.moves >= history.length + steps).history;
    const timed = next.slice(history.length);
    return () => {
      const snakes = range(snakeCount).map(() => new Snake());
      for (const snake of snakes) history.forEach((direction) => snake.play(direction));
      return () => snakes.forEach((snake) => timed.forEach((direction) => snake.play(direction)));
    };
  };
  const scale = 1e6 / (steps * snakeCount);
  compare('Snake step, 40x30: 4 and 1,150 long', 'ns', scale, stepsAt(4), stepsAt(1150));
}

function compareGomokuMoves(rules: string): void {
  const [moves, repeats] = [20, 200];
  const movesAfter =
    (stones: number): Trial =>
    () => {
      const game = new Gomoku({ rules, size: 20 });
      const order = drawnGame(game);
      order.slice(0, stones).forEach((move) => game.play(move));
      const timed = order.slice(stones, stones + moves);
      return () => {
        for (let repeat = 0; repeat < repeats; repeat++) {
          if (!timed.every((move) => game.play(move))) throw Error('A move was refused');
          timed.forEach(() => game.undo());
        }
      };
    };
  const name = `Gomoku move, ${rules}, 20x20: 0 and 378 stones`;
  compare(name, 'ns', 1e6 / (moves * repeats), movesAfter(0), movesAfter(378));
}

function compareRecords(name: string, usual: number, gameOf: (moves: number) => Game): void {
  const repeats = 20;
  const verifying = (moves: number): Trial => {
    const record = recordOf(gameOf(moves));
    if (verify(record).moves !== moves) throw Error(`${name} ended early`);
    return () => () => range(repeats).forEach(() => verify(record));
  };
  compare(`${name}, ${usual} moves`, 'us', 1000 / repeats, verifying(usual), verifying(usual * 10));
}

function stonesPlayed(moves: number): Gomoku {
  const game = new Gomoku({ size: 20 });
  drawnGame(game).every((move) => game.moves < moves && game.play(move));
  return game;
}

/** Three games against a reader who plays as level 4 does. */
function timeReplies(level: number): void {
  const attributes = { rules: 'freestyle', opponent: 'white', level };
  const games = range(3).map((seed) => againstComputer(new Gomoku(attributes, `${seed}`), 4));
  const expected = { game: 'gomoku-board', ...attributes };
  const records = games.map((game) => recordOf(game));
  const before = process.cpuUsage();
  for (const record of records) verify(record, expected);
  const ms = process.cpuUsage(before).user / 1000;
  const replies = games.reduce((sum, { moves }) => sum + Math.floor(moves / 2), 0);
  const times = [ms / games.length, ms / replies].map((time) => `${time.toFixed(1)} ms`);
  printRow(`Level ${level}`, (replies / games.length).toFixed(0), ...times);
}

function timeWorst(name: string, record: string): void {
  let outcome = 'accepted';
  const attempt = () => {
    try {
      verify(record);
    } catch {
      outcome = 'refused';
    }
  };
  const [ms] = bestTimes([() => attempt], 3);
  printRow(name, `${record.length}`, `${ms.toFixed(1)} ms`, outcome);
}

printRow('A move', 'empty', 'nearly full', 'ratio');
compareSnakeSteps();
compareGomokuMoves('casual');
compareGomokuMoves('renju');

console.log();
printRow('verify', 'usual', 'ten times', 'ratio');
compareRecords('Puzzle, 4x4', 200, (moves) => dither(new Puzzle({ size: 4 }), moves));
compareRecords('Gomoku, 20x20', 40, stonesPlayed);
compareRecords('Snake, 40x30', 2000, (moves) => toured(new Snake(), (s) => s.moves >= moves));

console.log();
printRow("The computer's replies, 15x15", 'replies', 'a game', 'a reply');
for (const level of [1, 2, 3, 4, 5]) timeReplies(level);

console.log();
printRow('The worst records', 'characters', 'time', '');
const longPuzzle = recordOf(dither(new Puzzle(), 999_000));
const wrapping = '1.snake-game.edges_wrap';
const manySettings = range(150_000).map((index) => index.toString(36) + 'x');
timeWorst('Over 1 MB', sealed(`${wrapping}.${'1'.repeat(1e7)}`));
timeWorst('1 MB, cut short', longPuzzle.slice(0, -1));
timeWorst('A run of 268 million steps', sealed(`${wrapping}.Z____v`));
timeWorst('1 MB of long runs', sealed(`${wrapping}.${'Z_v'.repeat(333_000)}`));
timeWorst('1 MB of settings', sealed(`${wrapping}.${manySettings.join('.')}.`));
timeWorst('A setting of 1 MB', sealed(`${wrapping}.size_${'~0301~0316'.repeat(99_000)}.`));
timeWorst('999,000 legal slides', longPuzzle);
timeWorst('999,000 legal steps, a turn at each', sealed(`${wrapping}.${'2301'.repeat(249_750)}`));
