// The ceilings on cost. test/hosts gates the sizes; `npm run bench` prints each beside its figure.
import { readFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';

/** Bytes after `gzip -9`: what each script must fit in. */
export const GZIP_CEILINGS: Record<string, number> = {
  'snake-game.js': 16_000,
  'slide-puzzle.js': 18_000,
  'gomoku-board.js': 25_000,
  'parlor.js': 38_000,
};

/** No task may hold the page for longer. */
export const LONGEST_TASK_MILLISECONDS = 50;

/** The most that a snake of 1,000 cells may cost, as a multiple of a short one. */
export const LONG_SNAKE_RATIO = 1.5;

/** The size by the `gzip` program; without one by Node's zlib, which gives up to 1% more. */
export function gzipSize(path: string): number {
  const input = readFileSync(path);
  const { status, stdout } = spawnSync('gzip', ['-9'], { input });
  return (status === 0 ? stdout : gzipSync(input, { level: 9 })).length;
}
