// Times the gomoku opponent on the positions of one game.
import { NODES_PER_SLICE } from '../src/core/gomoku/engine/lookahead.js';
import { chooseMove } from '../src/core/gomoku/engine/opponent.js';
import { Gomoku } from '../src/core/gomoku/gomoku.js';
import { mean } from './gomoku/score.js';

const GAME = 'h8 i9 j7 g9 h9 h10 i11 f8 e7 i7 g11 j8 h6 k9 l10'.split(' ');
const PLIES = [3, 6, 8, 10, 12, 15];

/** The process's CPU time, which other work on the machine does not stretch. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs one search. Each slice is timed by both clocks, as either alone can only overstate it. */
function measure(game: Gomoku, level: number): { time: number; slices: number[] } {
  const search = chooseMove(game, level);
  const slices = [];
  const start = cpuMs();
  for (let done, cpu = start; !done;) {
    const wall = performance.now();
    done = search.next().done;
    const elapsed = performance.now() - wall;
    const before = cpu;
    cpu = cpuMs();
    slices.push(Math.min(elapsed, cpu - before));
  }
  return { time: cpuMs() - start, slices };
}

const position = (plies: number, rules = 'freestyle', size = 15): Gomoku =>
  new Gomoku({ rules, size, opening: GAME.slice(0, plies).join(' ') }, 'bench');

/** The longest slice is mostly a pause of the compiler, the collector or the machine. */
function describeSlices(slices: number[]): string {
  const sorted = [...slices].sort((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor(share * (sorted.length - 1))].toFixed(2);
  return `slices ${at(0.5)} ms median, ${at(0.99)} ms 99th percentile, ${at(1)} ms longest`;
}

console.log('Gomoku opponent, in CPU time');
const cold = measure(position(10, 'renju', 26), 4);
console.log(`First search, renju 26x26, level 4: ${describeSlices(cold.slices)}`);

// Nodes are counted by slices, less those that start any search.
const startSlices = [...chooseMove(position(3), 5, 1)].length;
for (const level of [1, 2, 3, 4, 5]) {
  const runs = PLIES.map((plies) => measure(position(plies), level));
  const time = mean(runs.map((run) => run.time));
  const nodes = mean(runs.map((run) => run.slices.length - startSlices)) * NODES_PER_SLICE;
  const speed = level === 5 ? `, ${Math.round(nodes / time)}k nodes a second` : '';
  const slices = describeSlices(runs.flatMap((run) => run.slices));
  console.log(`Level ${level}: ${time.toFixed(0)} ms a move${speed}; ${slices}`);
}
