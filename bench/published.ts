// Measures the prover on published renju problems, as they are and turned or mirrored.
// Usage: tsx bench/published.ts [how many of the 8 symmetries]
import { Gomoku } from '../src/core/gomoku/gomoku.js';
import { nameOf } from '../src/core/gomoku/points.js';
import type * as Prover from '../src/core/gomoku/prover/index.js';
import { range } from '../src/core/grid.js';
import { finish } from '../src/core/search.js';
import { square } from '../src/core/settings.js';
import { readData } from '../test/support/data.js';
import { importMinified } from './gomoku/minified.js';
import { openingAt } from './gomoku/openings.js';
import { cpuMs, quantile } from './gomoku/timing.js';

interface Problem {
  kind: 'fours' | 'three-moves' | 'win';
  turn: string;
  black: string;
  white: string;
}

const SIDE = 15;
/** Two threats, a four-three, the straight four and the five, with their replies. */
const BOOK_PLIES = 9;

const { forcedWin } = await importMinified<typeof Prover>('src/core/gomoku/prover/index.ts');
const problems: Problem[] = readData('published-problems.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function solve({ kind, turn, black, white }: Problem, symmetry: number) {
  const moved = (names: string): string =>
    openingAt([names], symmetry, SIDE)
      .map((cell) => nameOf(square(SIDE), cell))
      .join(' ');
  const game = new Gomoku({
    rules: 'renju',
    first: turn,
    black: moved(black),
    white: moved(white),
  });
  const start = cpuMs();
  const line = finish(forcedWin(game));
  const ms = Math.round(cpuMs() - start);
  if (line && !(line.every((cell) => game.place(cell)) && game.winner === turn)) {
    throw new Error(`The line does not win, with black on ${moved(black)}`);
  }
  return { kind, ms, plies: line?.length ?? Infinity };
}

for (const symmetry of range(Number(process.argv[2] ?? 8))) {
  const runs = problems.map((problem) => solve(problem, symmetry));
  const proven = runs.filter(({ plies }) => plies < Infinity).length;
  const times = runs.map(({ ms }) => ms);
  const inThree = runs.filter(({ kind }) => kind === 'three-moves');
  const short = inThree.filter(({ plies }) => plies <= BOOK_PLIES).length;
  console.log(
    `Symmetry ${symmetry}: ${proven} of ${runs.length} proven;`,
    `${quantile(times, 0.5)} ms median, ${quantile(times, 1)} ms longest;`,
    `${short} of ${inThree.length} wins in three within ${BOOK_PLIES} plies`,
  );
}
