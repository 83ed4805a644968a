// Measures the prover on the reference positions and on fresh ones, and the review on long games.
import type * as Opponent from '../src/core/gomoku/engine/opponent.js';
import { Gomoku } from '../src/core/gomoku/gomoku.js';
import type * as Prover from '../src/core/gomoku/prover/index.js';
import { range } from '../src/core/grid.js';
import { finish } from '../src/core/search.js';
import { holdsAgainstAll } from '../test/core/support/plain-proof.js';
import { hasData, readData } from '../test/support/data.js';
import { importMinified } from './gomoku/minified.js';
import { describeSlices, quantile, type Timed, timed } from './gomoku/timing.js';

const RULES = ['freestyle', 'standard', 'renju'];
const FRESH_GAMES = 12;
const REVIEWED_GAMES = 3;
const REVIEWED_MOVES = 60;

const { chooseMove } = await importMinified<typeof Opponent>('src/core/gomoku/engine/opponent.ts');
const { forcedWin, reviewGame } = await importMinified<typeof Prover>(
  'src/core/gomoku/prover/index.ts',
);

function describeRuns(runs: Timed<unknown>[]): string {
  const times = runs.map(({ ms }) => Math.round(ms));
  return `${quantile(times, 0.5)} ms median, ${quantile(times, 1)} ms longest; ${describeSlices(runs)}`;
}

function prove(label: string, games: Gomoku[]) {
  const runs = games.map((game) => timed(forcedWin(game)));
  const wins = runs.filter(({ value }) => value).length;
  console.log(`${label}: a win in ${wins} of ${games.length}; ${describeRuns(runs)}`);
  return runs.map(({ value }) => value);
}

function proveListed(): void {
  const rows = readData('forced-wins.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const gameOf = ({ rules, moves }: { rules: string; moves: string }): Gomoku =>
    new Gomoku({ rules, opening: moves.replace(/\d+/g, '$& ') });
  prove('Listed as won', rows.filter((row) => row.plies).map(gameOf));
  const level = rows.filter((row) => !row.plies);
  // The list can be wrong too, so a plain search settles each difference.
  prove('Listed as level', level.map(gameOf)).forEach((line, index) => {
    if (!line) return;
    const holds = holdsAgainstAll(gameOf(level[index]), line);
    const claim = `Line ${rows.indexOf(level[index]) + 1}, a win in ${line.length} plies`;
    console.log(`  ${claim}: ${holds ? 'holds against every defence' : 'IS FALSE'}`);
    if (!holds) process.exitCode = 1;
  });
}

function* gamesAt(level: number, rules: string, mostMoves = Infinity): Generator<Gomoku> {
  for (let seed = 0; ; seed++) {
    const game = new Gomoku({ rules }, `${seed}`);
    while (!game.result && game.moves < mostMoves) {
      game.place(finish(chooseMove(game, game.moves < 6 ? 2 : level))!);
    }
    yield game;
  }
}

/** The first `count` games under each rule that pass the test. */
function pick(
  count: number,
  games: (rules: string) => Generator<Gomoku>,
  passes: (game: Gomoku) => boolean,
): Gomoku[] {
  return RULES.flatMap((rules) => {
    const picked = [];
    for (const game of games(rules)) if (passes(game) && picked.push(game) === count) break;
    return picked;
  });
}

/** The winner is to move, but may not yet have had a forced win. */
function proveFresh(): void {
  const games = pick(
    FRESH_GAMES,
    (rules) => gamesAt(4, rules),
    (game) => game.winner !== null && game.moves > 20,
  );
  const endings = games.map((game) => game.moves);
  for (const plies of [9, 13]) {
    games.forEach((game, index) =>
      range(game.moves - endings[index] + plies).forEach(() => game.undo()),
    );
    prove(`Fresh games, ${plies} plies before the five`, games);
  }
}

/** Weak players miss and allow many wins, and strong ones build positions that are hard to judge. */
function review(level: number): void {
  const games = pick(
    REVIEWED_GAMES,
    (rules) => gamesAt(level, rules, REVIEWED_MOVES),
    (game) => game.moves === REVIEWED_MOVES,
  );
  const runs = games.map((game) => timed(reviewGame(game)));
  const findings = runs.flatMap(({ value }) => value).length;
  const label = `Review of ${games.length} games of ${REVIEWED_MOVES} moves at level ${level}`;
  console.log(`${label}: ${findings} findings; ${describeRuns(runs)}`);
}

console.log('Gomoku prover, in CPU time');
if (hasData) proveListed();
proveFresh();
[2, 3, 4].forEach(review);
