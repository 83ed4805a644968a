// How long a game file of the largest size takes to read, in each shape that is hard for a reader.
import { GameError } from '../src/core/errors.js';
import { decodeFile } from '../src/core/gomoku/formats/encoding.js';
import { readingGames } from '../src/core/gomoku/formats/index.js';
import { endOf, positionAt } from '../src/core/gomoku/tree/index.js';
import { MAX_FILE_SIZE, square } from '../src/core/settings.js';
import { fileOf, SHAPES } from './gomoku/file-shapes.js';

/** All that an element does before it can paint the end of the first game. */
function* opening(bytes: Uint8Array): Generator<void, string> {
  try {
    const { text } = decodeFile(bytes);
    yield;
    const [tree] = (yield* readingGames(text, square(15))).games;
    yield;
    positionAt(tree, endOf(tree.root));
    return 'opens';
  } catch (error) {
    if (error instanceof GameError) return error.code;
    throw error;
  }
}

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * In milliseconds, garbage collection included. The clock overstates a step on a busy machine, and
 * the processor's time does when the collector has other threads, so the lesser counts.
 */
function measure(bytes: Uint8Array): { total: number; longest: number; outcome: string } {
  const steps = opening(bytes);
  let total = 0;
  let longest = 0;
  for (;;) {
    const start = { clock: performance.now(), processor: processorTime() };
    const step = steps.next();
    const time = Math.min(performance.now() - start.clock, processorTime() - start.processor);
    total += time;
    longest = Math.max(longest, time);
    if (step.done) return { total, longest, outcome: step.value };
  }
}

const rows = Object.entries(SHAPES).map(([name, shape]) => {
  const small = measure(fileOf(shape, MAX_FILE_SIZE / 5));
  const { total, longest, outcome } = measure(fileOf(shape, MAX_FILE_SIZE));
  const figures = {
    outcome,
    '5 MB, ms': Math.round(total),
    '5 MB / 1 MB': Number((total / small.total).toFixed(1)),
    'longest step, ms': Math.round(longest),
  };
  return [name, figures];
});
console.table(Object.fromEntries(rows));
