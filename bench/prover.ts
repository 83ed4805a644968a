// Times the prover on the reference positions, and the review and the prover on fresh games.
// Usage: tsx bench/prover.ts
import { chooseMove } from '../src/core/gomoku/engine/opponent.js';
import { Gomoku } from '../src/core/gomoku/gomoku.js';
import { forcedWin, reviewGame } from '../src/core/gomoku/prover/index.js';
import { finish, type Search } from '../src/core/search.js';
import { hasData, readData } from '../test/support/data.js';

const REVIEWED_MOVES = 60;

function timed<T>(search: Search<T>): { value: T; ms: number } {
  const start = process.cpuUsage();
  const value = finish(search);
  const { user, system } = process.cpuUsage(start);
  return { value, ms: (user + system) / 1000 };
}

function prove(label: string, games: Gomoku[]): void {
  const runs = games.map((game) => timed(forcedWin(game)));
  const times = runs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const wins = runs.filter(({ value }) => value).length;
  const pace = `${times[times.length >> 1]} ms median, ${times.at(-1)} ms longest`;
  console.log(`${label}: a win in ${wins} of ${games.length}; ${pace}`);
}

/** The first game between weak players, who miss many wins, that lasts long enough. */
function longGame(rules: string): Gomoku {
  for (let seed = 0; ; seed++) {
    const game = new Gomoku({ rules }, `${seed}`);
    while (!game.result && game.moves < REVIEWED_MOVES) game.place(finish(chooseMove(game, 3))!);
    if (game.moves === REVIEWED_MOVES) return game;
  }
}

/** A fresh game, taken back to `plies` before its five, or none if it is drawn. */
function wonGame(rules: string, seed: number, plies: number): Gomoku[] {
  const game = new Gomoku({ rules }, `fresh ${seed}`);
  while (!game.result) game.place(finish(chooseMove(game, game.moves < 6 ? 2 : 4))!);
  if (!game.winner) return [];
  for (let ply = 0; ply < plies; ply++) game.undo();
  return [game];
}

console.log('Gomoku prover, in CPU time');
const RULES = ['freestyle', 'standard', 'renju'];
if (hasData) {
  const rows = readData('forced-wins.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const gameOf = ({ rules, moves }: { rules: string; moves: string }): Gomoku =>
    new Gomoku({ rules, opening: moves.replace(/\d+/g, '$& ') });
  prove('Listed as won', rows.filter((row) => row.plies).map(gameOf));
  prove('Listed as level', rows.filter((row) => !row.plies).map(gameOf));
}
for (const rules of RULES) {
  const { value, ms } = timed(reviewGame(longGame(rules)));
  console.log(
    `Review of ${REVIEWED_MOVES} moves, ${rules}: ${Math.round(ms)} ms, ${value.length} findings`,
  );
}
prove(
  'Fresh games, 9 plies before the five',
  RULES.flatMap((rules) => [0, 1, 2, 3].flatMap((seed) => wonGame(rules, seed, 9))),
);
