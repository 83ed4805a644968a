// How long a game file of the largest size takes to read, in each shape that is hard for a reader.
import { GameError } from '../src/core/errors.js';
import { decodeFile } from '../src/core/file-encoding.js';
import { readingGames } from '../src/core/gomoku/formats/index.js';
import { endOf, positionAt } from '../src/core/gomoku/tree/index.js';
import { MAX_FILE_SIZE, square } from '../src/core/settings.js';

interface Shape {
  start?: string;
  /** Repeated to fill the file. */
  piece: string;
  /** Repeated as often, after all the pieces. */
  closing?: string;
  end?: string;
}

const RENLIB = `\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}`;

/** One character a byte. */
const SHAPES: Record<string, Shape> = {
  'SGF: one comment': { start: '(;C[', piece: 'word ', end: '])' },
  'SGF: escapes': { start: '(;C[', piece: '\\]', end: '])' },
  'SGF: GBK, line ends': { start: '(;C[', piece: '\xcc\xec\r', end: '])' },
  'SGF: empty nodes': { start: '(', piece: ';', end: ')' },
  'SGF: one long line': { start: '(', piece: ';B[]', end: ')' },
  'SGF: deep': { piece: '(;', closing: ')' },
  'SGF: wide': { start: '(;', piece: '(;B[hh])', end: ')' },
  'SGF: marks': { start: '(;TR', piece: '[aa]', end: ')' },
  'SGF: unknown properties': { start: '(', piece: ';X[]', end: ')' },
  'SGF: rectangles': { start: '(', piece: ';AB[aa:oo];AE[aa:oo]', end: ')' },
  'SGF: games': { piece: '(;B[hh])' },
  'RenLib: wide': { start: RENLIB, piece: '\x78\xc0', end: '\x78\x40' },
  'RenLib: deep': { start: RENLIB, piece: '\0\0', end: '\x78\x40' },
  'RenLib: comments': { start: RENLIB, piece: '\x78\xc8ab\0\0', end: '\x78\x40' },
  'PlayOK: games': { piece: '[Black "a"]\n1. h8 i9 1-0\n' },
  'pos: separators': { start: 'h8', piece: ' ,' },
  'C5: games': { piece: '{C5;B(H,8);W(I,9)}' },
  'PSQ: trailer': { start: 'Piskvorky 15x15\n8,8,0\n', piece: 'x\n' },
  'WZQ: numbers': { piece: '0\n' },
};

function fileOf({ start = '', piece, closing = '', end = '' }: Shape, size: number): Uint8Array {
  const count = Math.floor((size - start.length - end.length) / (piece.length + closing.length));
  return Buffer.from(start + piece.repeat(count) + closing.repeat(count) + end, 'latin1');
}

/** All that an element does before it can paint the end of the first game. */
function* opening(bytes: Uint8Array): Generator<void, string> {
  try {
    const text = decodeFile(bytes);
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
