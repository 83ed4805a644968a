// The puzzle solver's lengths, time a board and longest stretch without a yield.
import { range } from '../src/core/grid.js';
import { Puzzle } from '../src/core/puzzle/puzzle.js';
import { solve } from '../src/core/puzzle/solver/solve.js';
import { createRandom } from '../src/core/random.js';
import { finish } from '../src/core/search.js';
import { layoutsByDepth, tilesOf } from '../test/core/support/breadth-first.js';
import { hasData, readData } from '../test/support/data.js';

interface Board {
  puzzle: Puzzle;
  optimal?: number;
}

const cpuMs = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** Solves a puzzle and plays the solution by the rules. */
function run(puzzle: Puzzle): { moves: number; ms: number } {
  const start = cpuMs();
  const solution = finish(solve(puzzle, puzzle.tiles));
  const ms = cpuMs() - start;
  if (!solution.every((tile) => puzzle.play(tile)) || !puzzle.result) {
    throw Error(`Not solved: ${JSON.stringify(puzzle.settings)}, seed ${puzzle.seed}`);
  }
  return { moves: puzzle.moves, ms };
}

/** Wall time includes other programs and CPU time includes other threads, so take the lesser. */
function longestStretch(puzzle: Puzzle): number {
  const search = solve(puzzle, puzzle.tiles);
  let longest = 0;
  for (let done; !done;) {
    const [clock, cpu] = [performance.now(), cpuMs()];
    done = search.next().done;
    longest = Math.max(longest, Math.min(cpuMs() - cpu, performance.now() - clock));
  }
  return longest;
}

const printRow = (name: string, ...cells: (string | number)[]): void =>
  console.log(name.padEnd(26) + cells.map((cell) => `${cell}`.padStart(12)).join(''));

/** Prints a row, and fails the run if the mean length is over `limit`. */
function report(name: string, boards: Board[], limit = Infinity): void {
  const stretch = longestStretch(boards[0].puzzle);
  const runs = boards.map(({ puzzle }) => run(puzzle));
  const moves = mean(runs.map((each) => each.moves));
  const optimal = mean(boards.map((board) => board.optimal ?? NaN));
  printRow(
    name,
    boards.length,
    moves.toFixed(2),
    optimal ? optimal.toFixed(2) : '',
    mean(runs.map((each) => each.ms)).toFixed(0),
    stretch.toFixed(1),
  );
  if (moves > limit) {
    console.error(`${name}: the mean is over ${limit}`);
    process.exitCode = 1;
  }
}

const published = (file: string): Board[] =>
  JSON.parse(readData(file)).map(({ tiles, optimal }: { tiles: number[]; optimal: number }) => ({
    puzzle: new Puzzle({ tiles: tiles.join(' '), gap: 'top-left' }),
    optimal,
  }));

const shuffled = (count: number, size: string, walk?: number): Board[] =>
  range(count).map((seed) => ({
    puzzle: new Puzzle({ size, 'shuffle-moves': walk }, `bench ${seed}`),
  }));

/** For each place of the gap, one of the deepest layouts and some drawn from all. */
function searchedInFull(): Board[] {
  const random = createRandom('bench');
  return range(9).flatMap((gapHome) => {
    const layouts = layoutsByDepth({ columns: 3, rows: 3, gapHome })
      .flatMap((layer, optimal) => layer.map((layout) => ({ layout, optimal })))
      .slice(1);
    const sample = [layouts.at(-1)!, ...range(4).map(() => layouts[random(layouts.length)])];
    return sample.map(({ layout, optimal }) => ({
      puzzle: new Puzzle({ tiles: tilesOf(layout), gap: gapHome + 1 }),
      optimal,
    }));
  });
}

console.log('CPU time a board, and the longest stretch between yields on the first board:');
printRow('', 'boards', 'moves', 'optimum', 'ms/board', 'stretch ms');
report('4x4, cold', shuffled(1, '4x4'));
if (hasData) {
  report('4x4, Korf', published('korf100.json'), 53.4);
  report('5x5, Korf and Felner', published('korf50-5x5.json'), 107);
}
report('4x4, random', shuffled(40, '4x4'));
report('5x5, random', shuffled(40, '5x5'));
for (const size of ['6x6', '8x8', '10x10', '12x2', '2x20', '20x20']) {
  report(`${size}, random`, shuffled(2, size));
}
for (const size of ['6x6', '20x20']) report(`${size}, shuffle-moves 30`, shuffled(20, size, 30));
const small = searchedInFull();
report('3x3, every gap', small, mean(small.map((board) => board.optimal!)));
